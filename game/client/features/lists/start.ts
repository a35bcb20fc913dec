import { parseReplay } from "../../../formats/replay.ts";
import { hasList } from "../../../rules/list_settings.ts";
import type { Records } from "../../play/records/records.ts";

/** As each run on a list ends, on whatever screen, sends its misses to the word book. */
export function recordListMisses(records: Records): void {
  async function hearEnded(replay: string): Promise<void> {
    if (!hasList(parseReplay(replay).setup.settings)) return;
    const { reportMisses } = await import("./misses.ts");
    await reportMisses(replay);
  }
  records.listen((event) => {
    // A run that cannot be played again has no misses to tell of.
    if (event.type === "ended") hearEnded(event.record.replay).catch(() => {});
  });
}
