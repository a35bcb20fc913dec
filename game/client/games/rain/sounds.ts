import { COLUMNS } from "../../../rules/rain/spec.ts";
import type { RainEvent } from "../../../rules/rain/state.ts";
import { EFFECTS, pentatonicStep } from "../../platform/audio/effects.ts";
import { playEffect } from "../../platform/audio/mod.ts";

/** A word worth this much gets the grander sound and splash. */
export const BIG_WORD_POINTS = 12;

export function playSound(event: RainEvent): void {
  switch (event.type) {
    case "countdown":
      return playEffect(EFFECTS.countdown);
    case "level-started":
      return playEffect(EFFECTS.go);
    case "sky-moved":
      return playEffect(EFFECTS.click);
    case "taken":
      return playEffect(EFFECTS.take, { semitones: pentatonicStep(event.word.length - 1) });
    case "put-back":
      return playEffect(EFFECTS.putBack);
    case "sank":
      return playEffect(EFFECTS.splash, { pan: 1.4 * event.tile.column / (COLUMNS - 1) - 0.7 });
    case "no-tile":
    case "word-full":
      return playEffect(EFFECTS.noTile);
    case "scored":
      return playEffect(event.points >= BIG_WORD_POINTS ? EFFECTS.bigScore : EFFECTS.scored);
    case "refused":
      return playEffect(EFFECTS.refused);
    case "target-met":
      return playEffect(EFFECTS.targetMet);
    case "time-low":
      return playEffect(EFFECTS.timeLow);
    case "level-ended":
      return playEffect(event.passed ? EFFECTS.levelWon : EFFECTS.levelLost);
    case "run-ended":
      if (event.won) playEffect(EFFECTS.victory);
  }
}
