import { utcDate, weekOf } from "../../../formats/api/calendar.ts";
import type { BoardName, Receipt } from "../../../formats/api/scores.ts";
import { OWN_ENTRIES, type OwnEntry } from "../../../formats/saves/boards.ts";
import { Stored } from "../../platform/storage/stored.ts";

const MAX_KEPT = 2000;

export const ownEntries = new Stored(OWN_ENTRIES);

export function rememberEntry({ entry, pass }: Receipt): void {
  const { name: _, bestWord: __, ...own } = entry;
  ownEntries.update((entries) =>
    [...entries.filter(({ id }) => id !== entry.id), { ...own, pass }].slice(-MAX_KEPT)
  );
}

/** This device's highest entry on a board. A week with no date is this week. */
export function bestOwnEntry(board: BoardName): OwnEntry | undefined {
  const { game, difficulty, language, rulesVersion, period, date } = board;
  const week = weekOf(date ?? utcDate(Date.now()));
  return ownEntries.value
    .filter((entry) =>
      entry.game === game && entry.difficulty === difficulty &&
      entry.language === language && entry.rulesVersion === rulesVersion &&
      entry.daily === (period === "daily" ? date : null) &&
      (period !== "week" || weekOf(utcDate(entry.at)) === week)
    )
    .sort((a, b) => b.score - a.score)[0];
}
