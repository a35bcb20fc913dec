import { SHORTEST_WORD } from "../letters.ts";
import { TICKS_PER_SECOND } from "../rules.ts";
import type { Difficulty } from "../settings.ts";

/** The sky is a grid. A tile moves down a row each time its delay runs out. */
export const COLUMNS = 15;
export const ROWS = 30;

/** Ticks from one batch of letters to the next. */
export const BATCH_TICKS = 48;

/** One version of Rain, or of a variant of it. */
export interface RainSpec {
  readonly game: string;
  readonly version: number;
  readonly levelTicks: number;
  readonly calmBatches: number;
  /** A ranked run may play this many levels again. */
  readonly rankedRetries: number;
  /** What a word scores, from the sum of its letters' values and its length. */
  wordPoints(value: number, length: number): number;
  readonly tuning: Readonly<Record<Difficulty, Tuning>>;
}

export interface Tuning {
  /** One for each level. */
  readonly targets: readonly number[];
  readonly rowDelays: readonly number[];
  readonly shortestWord: number;
  /** The dealer sees to it that the sky holds a word of this tier and length. */
  readonly promise: { readonly tier: "children" | "common"; readonly length: number };
  /** The words whose letter counts the dealer samples. */
  readonly lettersFrom: "children" | "accepted";
  readonly maxBatch: number;
  /** While fewer tiles than this stay in the sky, a batch has at least two letters. */
  readonly thinSky: number;
  /** A refused word keeps its tiles, so that it can be corrected. */
  readonly forgiving: boolean;
  /** With this, the level is a storm: see flood.ts. */
  readonly storm?: StormTuning;
}

export interface StormTuning {
  /** How much longer a tile falls at the lowest water than with the river at the line. */
  readonly slackTicks: number;
  /** The river's speed at the start, in hundredths of a percent of the way to the line a second. */
  readonly rise: number;
  /** Its speed gains one percent a second in this time, and grows with the square of the time. */
  readonly rampSeconds: number;
  /** So long without a word ends the multiplier. */
  readonly silenceSeconds: number;
}

export const RAIN_1: RainSpec = {
  game: "rain",
  version: 1,
  levelTicks: 60 * TICKS_PER_SECOND,
  // About half the letters of a timed level, for half the target.
  calmBatches: 38,
  rankedRetries: 3,
  wordPoints: (value) => value,
  tuning: {
    easy: {
      targets: [5, 8, 10, 12, 14, 16, 18, 20, 22, 25],
      rowDelays: [15, 15, 15, 15, 15, 15, 15, 15, 15, 15],
      shortestWord: SHORTEST_WORD,
      promise: { tier: "children", length: 6 },
      lettersFrom: "children",
      // In a fuller sky, a stream of two-letter words scores more than looking for long ones.
      maxBatch: 2,
      thinSky: 0,
      forgiving: true,
    },
    normal: {
      targets: [10, 20, 30, 40, 50, 60, 65, 70, 75, 80],
      rowDelays: [10, 10, 10, 10, 10, 10, 10, 10, 10, 10],
      shortestWord: SHORTEST_WORD,
      promise: { tier: "common", length: 6 },
      lettersFrom: "accepted",
      maxBatch: COLUMNS,
      thinSky: 0,
      forgiving: false,
    },
    hard: {
      targets: [25, 35, 45, 60, 85, 110, 130, 140, 146, 152],
      rowDelays: [10, 10, 10, 9, 9, 9, 8, 8, 8, 8],
      shortestWord: 4,
      promise: { tier: "common", length: 6 },
      lettersFrom: "accepted",
      maxBatch: COLUMNS,
      // A quick fall leaves only five batches up, which may be too few letters for the promise.
      thinSky: 7,
      forgiving: false,
    },
  },
};

/** The river outruns every player well before this. It only makes the end certain. */
const STORM_TICKS = 24 * 60 * TICKS_PER_SECOND;

const { easy, normal } = RAIN_1.tuning;
const STORM_LEVEL = { targets: [0], shortestWord: 3 };

/** One level of Rain without a target, which ends when the river reaches the line. */
export const STORM_1: RainSpec = {
  game: "storm",
  version: 1,
  levelTicks: STORM_TICKS,
  calmBatches: STORM_TICKS / BATCH_TICKS,
  rankedRetries: 0,
  wordPoints: (value, length) => value * length,
  tuning: {
    easy: {
      ...easy,
      ...STORM_LEVEL,
      rowDelays: [12],
      maxBatch: 4,
      storm: { slackTicks: 140, rise: 45, rampSeconds: 320, silenceSeconds: 18 },
    },
    normal: {
      ...normal,
      ...STORM_LEVEL,
      rowDelays: [10],
      storm: { slackTicks: 140, rise: 85, rampSeconds: 270, silenceSeconds: 12 },
    },
    hard: {
      ...normal,
      ...STORM_LEVEL,
      rowDelays: [8],
      thinSky: 7,
      storm: { slackTicks: 130, rise: 125, rampSeconds: 220, silenceSeconds: 8 },
    },
  },
};
