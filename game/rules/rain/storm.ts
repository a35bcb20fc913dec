/** Storm: one level of Rain without a target, which ends when the river reaches the line. */
import { TICKS_PER_SECOND } from "../rules.ts";
import { BATCH_TICKS, RAIN_1, type RainSpec } from "./spec.ts";

/** The river outruns every player well before this. It only makes the end certain. */
const MAX_TICKS = 24 * 60 * TICKS_PER_SECOND;

const { easy, normal } = RAIN_1.tuning;
const SHARED = { targets: [0], shortestWord: 3 };

export const STORM_1: RainSpec = {
  game: "storm",
  version: 1,
  levelTicks: MAX_TICKS,
  calmBatches: MAX_TICKS / BATCH_TICKS,
  rankedRetries: 0,
  wordPoints: (value, length) => value * length,
  tuning: {
    easy: {
      ...easy,
      ...SHARED,
      rowDelays: [12],
      maxBatch: 4,
      storm: { slackTicks: 140, rise: 45, rampSeconds: 320, silenceSeconds: 18 },
    },
    normal: {
      ...normal,
      ...SHARED,
      rowDelays: [10],
      storm: { slackTicks: 140, rise: 85, rampSeconds: 270, silenceSeconds: 12 },
    },
    hard: {
      ...normal,
      ...SHARED,
      rowDelays: [8],
      thinSky: 7,
      storm: { slackTicks: 130, rise: 125, rampSeconds: 220, silenceSeconds: 8 },
    },
  },
};
