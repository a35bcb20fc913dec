import type { FormatError } from "../../../formats/format_error.ts";
import { t } from "../../platform/messages.ts";
import { messageOf } from "../../ui/wording.ts";

/** What is wrong with a challenge, and what a player can do about it. */
export function explain(error: FormatError): string {
  const advice = {
    "cut-short": t(
      "Some chat apps do that to long links: ask for all of it, or for the replay file.",
    ),
    "newer": t("Reload the page to update the game, then try again."),
    "damaged": "",
    "too-large": "",
  }[error.problem];
  return `${messageOf(error)} ${advice}`.trim();
}
