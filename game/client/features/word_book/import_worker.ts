/** Checks a file of exported data off the main thread, since a large one takes seconds. */
import { checkBackup, type CheckedSave } from "../../../formats/backup.ts";
import { FormatError } from "../../../formats/format_error.ts";

export type Checked = { readonly saves: CheckedSave[] } | Pick<FormatError, "problem" | "message">;

async function check(file: File): Promise<Checked> {
  try {
    return { saves: checkBackup(await file.text()) };
  } catch (error) {
    const problem = error instanceof FormatError ? error.problem : "damaged";
    return { problem, message: error instanceof Error ? error.message : String(error) };
  }
}

addEventListener("message", async ({ data }: MessageEvent<File>) => postMessage(await check(data)));
