import type { Miss } from "../../../../players/rain/hindsight/mod.ts";
import type { RainSettings } from "../../../../rules/rain/levels.ts";
import { BATCH_TICKS } from "../../../../rules/rain/spec.ts";
import { clockText, plural } from "../../../ui/wording.ts";

/** A time on the level's clock. Calm has none, so its moments are counted in batches. */
export function momentText(clock: number, { calm }: RainSettings): string {
  return calm ? `#${Math.floor(clock / BATCH_TICKS) + 1}` : clockText(clock);
}

export function insteadText({ instead }: Miss): string {
  return instead ? `you played ${instead.word.toUpperCase()}` : "you let it fall";
}

/** Such as "0:23: QUARTZ, 24 points; you played ART". */
export function missText(miss: Miss, settings: RainSettings): string {
  const word = `${miss.word.toUpperCase()}, ${plural(miss.points, "point")}`;
  return `${momentText(miss.clock, settings)}: ${word}; ${insteadText(miss)}`;
}
