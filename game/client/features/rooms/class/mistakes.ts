import type { RunResult } from "../../../../formats/api/rooms.ts";
import { distinct } from "../../../../formats/distinct.ts";
import type { WordResult } from "../../../../rules/report.ts";

/** A word, with the round in which it was last asked. */
export type Mistake = WordResult & { readonly round: number };

/**
 * The words that were wrong when they were last asked, the latest first, as `runs` are. A try that
 * is unfinished tells nothing, since it may be a test that can still be taken up.
 */
export function mistakesIn(runs: readonly RunResult[]): Mistake[] {
  // The server orders tries by the minute.
  const asked = runs.filter(({ finished }) => finished).toSorted((a, b) => b.at - a.at)
    .flatMap(({ round, words }) => words.map((word) => ({ ...word, round })))
    .filter(({ mark }) => mark !== "not-asked");
  return distinct(asked, ({ text }) => text)
    .filter(({ mark }) => mark === "misspelled" || mark === "missed");
}
