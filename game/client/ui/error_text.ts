import { FormatError } from "../../formats/format_error.ts";
import { LoadError } from "../platform/assets.ts";
import { isInEnglish, t } from "../platform/messages.ts";

/** Whether an `import()` did not arrive, in the words of Chrome and Firefox or of Safari. */
function isFailedImport(error: unknown): boolean {
  return error instanceof TypeError &&
    /dynamically imported module|module script failed/.test(error.message);
}

export function messageOf(error: unknown): string {
  if (isFailedImport(error)) return t("The server cannot be reached. Check the connection.");
  if (error instanceof FormatError) return formatProblemText(error);
  if (error instanceof LoadError) {
    const text = t("A part of the game did not load. Check the connection.");
    return isInEnglish() ? `${text} (${error.message})` : text;
  }
  return error instanceof Error ? error.message : String(error);
}

/** The readers of formats know only English, in which they can name the very field at fault. */
function formatProblemText({ problem, message }: FormatError): string {
  if (isInEnglish()) return message.replace(/\.?$/, ".");
  return {
    "cut-short": t("This link or file was cut short."),
    "damaged": t("This link or file is damaged, or is not one of Letter Rain’s."),
    "newer": t("This is from a newer version of Letter Rain."),
    "too-large": t("This link or file is too large."),
  }[problem];
}
