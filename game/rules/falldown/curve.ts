import type { Difficulty } from "../settings.ts";
import type { Variant } from "./state.ts";

/** The ball's delays, in ticks a cell. */
export const ROLL_DELAY = 2;
export const FALL_DELAY = 2;

/** The rows' delay is counted in tenths of a tick, so that every level can be a little faster. */
export const TENTHS = 10;

export const GAP_POINTS = 10;
export const LEVEL_POINTS = 100;

export interface Speed {
  /** Tenths of a tick between one cell's rise and the next. */
  readonly rowDelay: number;
  /** Cells from the top of one row to the top of the next. */
  readonly spacing: number;
}

/** Each level is one rung nearer the top speed. A difficulty is the rung that a run starts on. */
interface Ladder {
  readonly top: Speed;
  readonly delayPerRung: number;
  /** On this many last rungs the spacing is at its floor, and the delay falls by just a tenth. */
  readonly tail: number;
  readonly rungs: Readonly<Record<Difficulty, number>>;
}

const LADDERS: Readonly<Record<Variant, Ladder>> = {
  falldown: {
    top: { rowDelay: 34, spacing: 9 },
    delayPerRung: 2,
    tail: 0,
    rungs: { easy: 15, normal: 11, hard: 7 },
  },
  // Good words bring levels quickly, so a long tail gives a good speller a long run.
  spelldown: {
    top: { rowDelay: 28, spacing: 12 },
    delayPerRung: 5,
    tail: 22,
    rungs: { easy: 33, normal: 28, hard: 25 },
  },
};

export function speedAt(variant: Variant, difficulty: Difficulty, level: number): Speed {
  const { top, delayPerRung, tail } = LADDERS[variant];
  const rung = rungAt(variant, difficulty, level);
  const steep = Math.max(0, rung - tail);
  return {
    rowDelay: top.rowDelay + (rung - steep) + steep * delayPerRung,
    spacing: top.spacing + steep,
  };
}

/** How many levels remain until top speed. */
export function rungAt(variant: Variant, difficulty: Difficulty, level: number): number {
  return Math.max(0, topLevel(variant, difficulty) - level);
}

/** The first level at top speed. */
export function topLevel(variant: Variant, difficulty: Difficulty): number {
  return LADDERS[variant].rungs[difficulty] + 1;
}

export function levelAt(score: number): number {
  return 1 + Math.floor(score / LEVEL_POINTS);
}
