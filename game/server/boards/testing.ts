/** Made-up entries, for tests and benchmarks that need more than can be played. */
import type { BoardEntry, BoardName } from "../../formats/api/scores.ts";
import type { Store } from "../storage/store.ts";
import { writesFor } from "./boards.ts";

/** An entry has four keys, and a commit takes 1,000. */
const ENTRIES_PER_COMMIT = 250;

export const RAIN_BOARD: BoardName = {
  game: "rain",
  difficulty: "normal",
  period: "all",
  date: null,
};

export function madeUpEntry(index: number, score: number): BoardEntry {
  return {
    id: index.toString(16).padStart(24, "0"),
    game: "rain",
    difficulty: "normal",
    daily: null,
    name: `Player ${index}`,
    score,
    bestWord: { word: "quartz", points: 24 },
    at: Date.UTC(2027, 0, 5) + index,
  };
}

export function madeUpRecord(index: number, score: number): BoardEntry & { replay: string } {
  return { ...madeUpEntry(index, score), replay: `run-${index}` };
}

/** Fills empty boards of Rain quickly, and as the first release did: with no tally. */
export async function storeUncounted(
  store: Store,
  count: number,
  scoreOf: (index: number) => number,
): Promise<void> {
  for (let first = 0; first < count; first += ENTRIES_PER_COMMIT) {
    const length = Math.min(ENTRIES_PER_COMMIT, count - first);
    const records = Array.from(
      { length },
      (_, at) => madeUpRecord(first + at, scoreOf(first + at)),
    );
    await store.commit([], records.flatMap((record) => writesFor(record)));
  }
}
