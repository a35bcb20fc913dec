import * as v from "valibot";
import { languageOf } from "../language.ts";
import { TICKS_PER_SECOND } from "../rules.ts";
import { settingsSchema, SHARED_SETTINGS } from "../settings.ts";
import { BATCH_TICKS, type RainSpec, ROWS, type Tuning } from "./spec.ts";

export const RAIN_SETTINGS = settingsSchema({
  ...SHARED_SETTINGS,
  /** No clock: the sky moves one batch when the player asks. */
  calm: v.optional(v.boolean(), false),
  /** This many levels, one straight after another, whether or not their targets are met. */
  nonstop: v.optional(v.nullable(v.pipe(v.number(), v.integer(), v.minValue(1))), null),
});
export type RainSettings = v.InferOutput<typeof RAIN_SETTINGS>;

/** A level opens with its number for a second, then counts down. */
export const COUNTDOWN_SECONDS = 3;
export const OPENING_TICKS = (1 + COUNTDOWN_SECONDS) * TICKS_PER_SECOND;

/** The figures of one level under one choice of settings. */
export interface LevelPlan extends Omit<Tuning, "targets" | "rowDelays"> {
  readonly level: number;
  /** How many levels the run has. */
  readonly levels: number;
  readonly target: number;
  /** How long the level lasts. */
  readonly ticks: number;
  /** How long a tile takes from the top to the water. */
  readonly fallTicks: number;
}

export function planLevel(
  spec: RainSpec,
  { difficulty, calm, nonstop, language }: RainSettings,
  level: number,
): LevelPlan {
  const { targets, rowDelays, ...rest } = spec.tuning[difficulty];
  const fullTarget = targets[level - 1];
  const rowDelay = rowDelays[level - 1];
  if (fullTarget === undefined || rowDelay === undefined) {
    throw new RangeError(`Rain has no level ${level}`);
  }
  const target = Math.round(fullTarget * languageOf(language).targetPercent[difficulty] / 100);
  return {
    ...rest,
    level,
    levels: Math.min(targets.length, nonstop ?? Infinity),
    target: calm ? Math.ceil(target / 2) : target,
    ticks: calm ? spec.calmBatches * BATCH_TICKS : spec.levelTicks,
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
