import * as v from "valibot";
import { SHORTEST_WORD } from "../letters.ts";
import { TICKS_PER_SECOND } from "../rules.ts";
import { type Difficulty, SHARED_SETTINGS } from "../settings.ts";

export const RAIN_SETTINGS = v.strictObject({
  ...SHARED_SETTINGS,
  /** No clock: the sky moves one batch when the player asks. */
  calm: v.optional(v.boolean(), false),
});
export type RainSettings = v.InferOutput<typeof RAIN_SETTINGS>;

export const LEVELS = 10;

/** The sky is a grid. A tile moves down a row each time its delay runs out. */
export const COLUMNS = 15;
export const ROWS = 30;

/** Ticks from one batch of letters to the next. */
export const BATCH_TICKS = 48;

/** A level opens with its number for a second, then counts down. */
export const COUNTDOWN_SECONDS = 3;
export const OPENING_TICKS = (1 + COUNTDOWN_SECONDS) * TICKS_PER_SECOND;

const LEVEL_TICKS = 60 * TICKS_PER_SECOND;

/** A Calm level has about half the letters of a timed one, and so half the target. */
const CALM_BATCHES = 38;

interface Tuning {
  readonly targets: readonly number[];
  readonly rowDelays: readonly number[];
  readonly shortestWord: number;
  /** The dealer sees to it that the sky holds a word of this tier and length. */
  readonly promise: { readonly tier: "children" | "common"; readonly length: number };
  /** The words whose letter counts the dealer samples. */
  /** "english" is all accepted words, in any language. Frozen states hold the name. */
  readonly lettersFrom: "children" | "english";
  readonly largestBatch: number;
  /** While fewer tiles than this stay in the sky, a batch has at least two letters. */
  readonly thinSky: number;
  /** A refused word keeps its tiles, so that it can be corrected. */
  readonly forgiving: boolean;
}

const TUNING: Readonly<Record<Difficulty, Tuning>> = {
  easy: {
    targets: [5, 8, 10, 12, 14, 16, 18, 20, 22, 25],
    rowDelays: [15, 15, 15, 15, 15, 15, 15, 15, 15, 15],
    shortestWord: SHORTEST_WORD,
    promise: { tier: "children", length: 6 },
    lettersFrom: "children",
    // In a fuller sky, a stream of two-letter words scores more than looking for long ones.
    largestBatch: 2,
    thinSky: 0,
    forgiving: true,
  },
  normal: {
    targets: [10, 20, 30, 40, 50, 60, 65, 70, 75, 80],
    rowDelays: [10, 10, 10, 10, 10, 10, 10, 10, 10, 10],
    shortestWord: SHORTEST_WORD,
    promise: { tier: "common", length: 6 },
    lettersFrom: "english",
    largestBatch: COLUMNS,
    thinSky: 0,
    forgiving: false,
  },
  hard: {
    targets: [25, 35, 45, 60, 85, 110, 130, 140, 146, 152],
    rowDelays: [10, 10, 10, 9, 9, 9, 8, 8, 8, 8],
    shortestWord: 4,
    promise: { tier: "common", length: 6 },
    lettersFrom: "english",
    largestBatch: COLUMNS,
    // A quick fall leaves only five batches up, which may be too few letters for the promise.
    thinSky: 7,
    forgiving: false,
  },
};

/** The figures of one level under one choice of settings. */
export interface LevelPlan extends Omit<Tuning, "targets" | "rowDelays"> {
  readonly level: number;
  readonly target: number;
  /** How long the level lasts. */
  readonly ticks: number;
  /** How long a tile takes from the top to the water. */
  readonly fallTicks: number;
}

export function planLevel({ difficulty, calm }: RainSettings, level: number): LevelPlan {
  const { targets, rowDelays, ...rest } = TUNING[difficulty];
  const target = targets[level - 1];
  const rowDelay = rowDelays[level - 1];
  if (target === undefined || rowDelay === undefined) {
    throw new RangeError(`Rain has no level ${level}`);
  }
  return {
    ...rest,
    level,
    target: calm ? Math.ceil(target / 2) : target,
    ticks: calm ? CALM_BATCHES * BATCH_TICKS : LEVEL_TICKS,
    fallTicks: ROWS * rowDelay,
  };
}

/** The scores that earn one, two and three stars. */
export function starScores(target: number): readonly number[] {
  return [target, Math.min(2 * target, target + 10), Math.min(3 * target, target + 20)];
}

export function starsFor(score: number, target: number): number {
  return starScores(target).filter((needed) => score >= needed).length;
}
