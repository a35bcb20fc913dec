/** What is heard of a storm, over Rain's own sounds and words. */
import type { Lexicon } from "../../../../rules/lexicon.ts";
import { LONG_WORD } from "../../../../rules/rain/flood.ts";
import type { RainEvent } from "../../../../rules/rain/state.ts";
import type { Effect } from "../../../platform/audio/effect.ts";
import { EFFECTS, pentatonicStep } from "../../../platform/audio/effects.ts";
import { playEffect } from "../../../platform/audio/mod.ts";
import { t } from "../../../platform/messages.ts";
import { pointsText } from "../../../ui/wording.ts";
import { describe as describeRain, playSound as playRainSound, waterText } from "../events.ts";
import { isThundering } from "./weather.ts";

/** Rain, wind and thunder are all noise, more or less muffled. */
const ROAR = { frequency: 700, noise: 60 };

const STORM_EFFECTS = {
  /** Two batches long, so that one gust after another makes a steady downpour. */
  gust: [
    { ...ROAR, lowPass: 3200, volume: 0.1, attack: 0.8, release: 0.8 },
    { ...ROAR, lowPass: 420, volume: 0.3, attack: 0.8, release: 0.8 },
  ],
  thunder: [
    { ...ROAR, lowPass: 1800, volume: 0.6, attack: 0.005, release: 0.3 },
    {
      ...ROAR,
      lowPass: 260,
      volume: 1.8,
      attack: 0.05,
      decay: 0.4,
      sustainVolume: 0.5,
      release: 1.5,
    },
  ],
} as const satisfies Record<string, Effect>;

export function playSound(event: RainEvent): void {
  const { gust, thunder } = STORM_EFFECTS;
  switch (event.type) {
    case "weather": {
      const danger = event.percent / 100;
      playEffect(gust, { volume: 0.2 + 0.8 * danger, pan: 0.5 * Math.sin(event.batch) });
      if (isThundering(event)) playEffect(thunder, { volume: 0.6 * danger, semitones: -4 });
      if (event.percent >= 85) playEffect(EFFECTS.timeLow);
      return;
    }
    case "scored":
      if (event.word.length < LONG_WORD) return playEffect(EFFECTS.scored);
      playEffect(thunder, { volume: Math.min(1, event.word.length / 8) });
      return playEffect(EFFECTS.bigScore);
    case "multiplier":
      if (event.multiplier === 1) return playEffect(EFFECTS.putBack, { semitones: -12 });
      return playEffect(EFFECTS.targetMet, { semitones: pentatonicStep(event.multiplier - 2) });
    case "frozen":
      return playEffect(EFFECTS.hint);
    case "level-ended":
      playEffect(thunder, { semitones: -7 });
      return playEffect(EFFECTS.levelLost);
    default:
      return playRainSound(event);
  }
}

/** What a screen reader says of an event. */
export function describe(event: RainEvent, lexicon: Lexicon): string | undefined {
  switch (event.type) {
    case "level-opened":
      return `${t("Keep the river under the line")}.`;
    case "ebbed":
    case "water-high":
      return waterText(event.percent);
    case "multiplier":
      return event.multiplier > 1
        ? t("Boost times {multiplier}.", { multiplier: event.multiplier })
        : t("Boost lost.");
    case "frozen":
      return t("The river is frozen.");
    case "level-ended":
      return t("The storm is over, with {points}.", { points: pointsText(event.score) });
    default:
      return describeRain(event, lexicon);
  }
}
