/** A player's rank in a game, from their recent runs against par. */
import type { PastRun } from "../../../formats/saves/word_book.ts";
import { parseKind } from "../../play/records/kind.ts";

/** As in golf, the better half of the recent runs counts, so one bad run costs no rank. */
export const RECENT_RUNS = 10;

/** These are not the player's own play of fresh letters. A hand that was set is `custom`. */
const UNRATED = ["own lists", "practice", "two players", "custom"];

export interface RankProgress {
  /** The player's percentage of par. */
  readonly percent: number;
  /** Counted from 0. */
  readonly rung: number;
  /** The percentage that the next rung needs, unless this is the top one. */
  readonly next?: number;
}

/** The runs that set the rank, newest first. */
export function ratedRuns(runs: readonly PastRun[], game: string): PastRun[] {
  return runs
    .filter((run) => run.game === game && (run.par ?? run.replay))
    .filter(({ kind = "" }) => !parseKind(kind).some(({ text }) => UNRATED.includes(text)))
    .slice(0, RECENT_RUNS);
}

/** `rungs` are the percentages of par at which the ranks begin, from 0 up. */
export function rankOf(
  runs: readonly PastRun[],
  rungs: readonly number[],
): RankProgress | undefined {
  const percents = runs.flatMap(({ score, par }) => par ? 100 * score / par : [])
    .sort((a, b) => b - a);
  const best = percents.slice(0, Math.ceil(percents.length / 2));
  if (best.length === 0) return undefined;
  const percent = Math.floor(best.reduce((sum, one) => sum + one) / best.length);
  const rung = rungs.findLastIndex((least) => percent >= least);
  return { percent, rung, next: rungs[rung + 1] };
}
