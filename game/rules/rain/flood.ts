/** Storm's river and multiplier: what time does to them, and what words do. */
import { type Context, TICKS_PER_SECOND } from "../rules.ts";
import type { Drop } from "./drops.ts";
import { BATCH_TICKS, type StormTuning } from "./spec.ts";
import type { Flood, Rain, RainState } from "./state.ts";

/** The water's height at the line. A hundredth of a percent a second is then one a tick. */
export const FLOOD_LINE = 100 * 100 * TICKS_PER_SECOND;

/** High enough for the first word to be seen to push it down. */
const START_PERCENT = 25;

export const LONG_WORD = 5;
const MAX_MULTIPLIER = 4;
export const ICE_TICKS = 6 * TICKS_PER_SECOND;

/** The player is warned as the water rises past each of these. */
const WARNING_PERCENTS = [60, 85];

export function createFlood(tuning: StormTuning): Flood {
  const water = FLOOD_LINE * START_PERCENT / 100;
  return { tuning, water, multiplier: 1, lastWordAt: 0, frozenUntil: 0 };
}

export function waterPercent({ water }: Flood): number {
  return Math.floor(100 * water / FLOOD_LINE);
}

export function hasFlooded({ flood }: RainState): boolean {
  return flood !== null && flood.water >= FLOOD_LINE;
}

/** The age at which a tile reaches the water, as the river stands now. */
export function sinkingAge({ round, flood }: RainState): number {
  const slack = flood ? flood.tuning.slackTicks * (FLOOD_LINE - flood.water) / FLOOD_LINE : 0;
  return round.plan.fallTicks + Math.floor(slack);
}

/** How far a word pushes the water down: 3, 5, 8, 12, 17… percent, from three letters up. */
function pushPercent(length: number): number {
  return 2 + (length - 1) * (length - 2) / 2;
}

/** What a word of these tiles is multiplied by. */
export function boostFor({ flood }: RainState, tiles: readonly Drop[]): number {
  return (flood?.multiplier ?? 1) * (tiles.some(({ kind }) => kind === "gold") ? 2 : 1);
}

/** Lets the `ticks` up to `clock` pass. */
export function rise(flood: Flood, clock: number, ticks: number, context: Context<Rain>): void {
  const { rise, rampSeconds, silenceSeconds } = flood.tuning;
  const ramp = rampSeconds * TICKS_PER_SECOND;
  const before = waterPercent(flood);
  for (let now = clock - ticks; now < clock; now++) {
    if (now >= flood.frozenUntil) flood.water += rise + Math.floor(100 * now * now / (ramp * ramp));
  }
  flood.water = Math.min(flood.water, FLOOD_LINE);
  if (clock - flood.lastWordAt >= silenceSeconds * TICKS_PER_SECOND) {
    setMultiplier(flood, 1, context);
  }

  const percent = waterPercent(flood);
  if (WARNING_PERCENTS.some((mark) => before < mark && mark <= percent)) {
    context.emit({ type: "water-high", percent });
  }
  if (clock % BATCH_TICKS === 0) {
    context.emit({ type: "weather", batch: clock / BATCH_TICKS, percent });
  }
}

/** A word has scored. One that the flood itself submitted comes too late to push it back. */
export function ebb(state: RainState, tiles: readonly Drop[], context: Context<Rain>): void {
  const { flood, clock } = state;
  if (!flood || hasFlooded(state)) return;
  const { length } = tiles;
  flood.water = Math.max(0, flood.water - FLOOD_LINE * pushPercent(length) / 100);
  flood.lastWordAt = clock;
  context.emit({ type: "ebbed", length, percent: waterPercent(flood) });
  if (length >= LONG_WORD) {
    setMultiplier(flood, Math.min(MAX_MULTIPLIER, flood.multiplier + 1), context);
  }
  if (tiles.some(({ kind }) => kind === "ice")) {
    flood.frozenUntil = Math.max(clock, flood.frozenUntil) + ICE_TICKS;
    context.emit({ type: "frozen" });
  }
}

export function setMultiplier(flood: Flood, multiplier: number, { emit }: Context<Rain>): void {
  if (multiplier === flood.multiplier) return;
  flood.multiplier = multiplier;
  emit({ type: "multiplier", multiplier });
}
