import type { RunRecord } from "../../../formats/saves/runs.ts";
import { SCORES, withEntry } from "../../../formats/saves/scores.ts";
import { Stored } from "../../platform/storage/stored.ts";
import { boardNameOf } from "../../play/records/kind.ts";
import { comesFrom } from "../../play/records/origin.ts";
import type { Records } from "../../play/records/records.ts";

export const scores = new Stored(SCORES);

/** The device's board that a run goes on, if any. */
export function deviceBoardOf(record: RunRecord): string | undefined {
  if (record.isShared || comesFrom(record, "practice", "room")) return undefined;
  return boardNameOf(record);
}

/** Puts each ended run on its board, under the record's id, and follows its name. */
export function recordScores(records: Records, store = scores): void {
  records.listen((event) => {
    if (event.type === "named") {
      const { id, name } = event;
      store.update((entries) => entries.map((old) => old.id === id ? { ...old, name } : old));
    } else if (event.type === "ended") {
      const { id, game, name, score, bestWord, at } = event.record;
      const board = deviceBoardOf(event.record);
      if (!board) return;
      store.update((entries) => withEntry(entries, { id, game, board, name, score, bestWord, at }));
    }
  });
}
