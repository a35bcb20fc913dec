/**
 * Tells a copy of a daily's replay from another person's run. Two people may find the same words,
 * but they do not take the tiles in the same rhythm, to the sixtieth of a second.
 */
import type { BoardName } from "../../formats/api/scores.ts";
import { parseReplay } from "../../formats/replay.ts";
import { TICKS_PER_SECOND } from "../../rules/rules.ts";
import type { Recording } from "../../rules/session.ts";
import type { Boards, EnteredRun } from "./boards.ts";

/** A copy scores about what its original does. In the first ten, this takes in all those above. */
const COMPARED_ABOVE = 10;
const COMPARED_BELOW = 2;

/** With this many quick steps, a run is copied by any that repeats `COPIED_SHARE` of them. */
const LONG_RHYTHM = 10;
const COPIED_SHARE = 0.75;

/** With this many quick steps, a copy is a run of the same tiles, within `SLACK_TICKS` in all. */
const SHORT_RHYTHM = 3;
const SLACK_TICKS = 2;

/** Runs with fewer cannot be told apart, so this many with the same tiles may be in the first ten. */
const MAX_ALIKE = 3;

/** From one tile to the next. Commands and settings are left out, as a copier can add them. */
interface Step {
  readonly tiles: string;
  readonly ticks: number;
}

/** Whether two people could have made this very recording. */
export function couldBeShared(recording: Recording): boolean {
  return quickSteps(stepsOf(recording)).length < SHORT_RHYTHM;
}

/** Whether `run` copies one of the entries that stand around its place on `board`. */
export async function isCopy(boards: Boards, board: BoardName, run: EnteredRun): Promise<boolean> {
  const [above, below] = await Promise.all([
    boards.beside(board, run, "above", COMPARED_ABOVE),
    boards.beside(board, run, "below", COMPARED_BELOW),
  ]);
  const others = [...above, ...below].filter(({ id }) => id !== run.id);
  const replays = await Promise.all(others.map(({ id }) => boards.replay(id)));
  const originals = replays.map(stepsIn);
  const steps = stepsIn(run.replay);
  if (originals.some((original) => copies(steps, original))) return true;

  const isAmongLeaders = run.score > 0 && above.length < COMPARED_ABOVE;
  if (!isAmongLeaders || quickSteps(steps).length >= LONG_RHYTHM) return false;
  const alike = originals.filter((original) =>
    quickSteps(original).length < SHORT_RHYTHM && takeSameTiles(steps, original)
  );
  return alike.length >= MAX_ALIKE;
}

function copies(steps: readonly Step[], original: readonly Step[]): boolean {
  const rhythm = quickSteps(original);
  if (rhythm.length >= LONG_RHYTHM) {
    const name = ({ tiles, ticks }: Step): string => `${tiles} ${ticks}`;
    const made = new Set(steps.map(name));
    return rhythm.filter((step) => made.has(name(step))).length >= COPIED_SHARE * rhythm.length;
  }
  if (rhythm.length < SHORT_RHYTHM || !takeSameTiles(steps, original)) return false;
  const gaps = steps.map(({ ticks }, index) => Math.abs(ticks - (original[index]?.ticks ?? 0)));
  return gaps.reduce((sum, gap) => sum + gap) <= SLACK_TICKS;
}

function stepsOf({ moves }: Recording): Step[] {
  const taken = moves.filter(({ action }) => typeof action === "number");
  return taken.flatMap(({ tick, action }, index) => {
    const last = taken[index - 1];
    return last ? [{ tiles: `${last.action} ${action}`, ticks: tick - last.tick }] : [];
  });
}

/** An imported replay has not been checked, and one that cannot be read is copied by nothing. */
function stepsIn(replay = ""): Step[] {
  try {
    return stepsOf(parseReplay(replay));
  } catch {
    return [];
  }
}

/** A game that waits records a second at most, so longer steps look the same for everybody. */
function quickSteps(steps: readonly Step[]): Step[] {
  return steps.filter(({ ticks }) => ticks < TICKS_PER_SECOND);
}

function takeSameTiles(some: readonly Step[], others: readonly Step[]): boolean {
  return some.length === others.length &&
    some.every(({ tiles }, index) => tiles === others[index]?.tiles);
}
