import type { HandEvent } from "../../../rules/hand/state.ts";
import { EFFECTS, pentatonicStep } from "../../platform/audio/effects.ts";
import { playEffect } from "../../platform/audio/mod.ts";

export function playSound(event: HandEvent): void {
  switch (event.type) {
    case "dealt":
      return playEffect(EFFECTS.deal);
    case "taken":
      return playEffect(EFFECTS.take, { semitones: pentatonicStep(event.length - 1) });
    case "missing":
    case "no-hint":
      return playEffect(EFFECTS.noTile);
    case "put-back":
      return playEffect(EFFECTS.putBack);
    case "shuffled":
      return playEffect(EFFECTS.shuffle);
    case "scored":
      return playEffect(event.sum.bonus > 0 || event.own ? EFFECTS.bigScore : EFFECTS.scored);
    case "refused":
      return playEffect(EFFECTS.refused);
    case "hinted":
      return playEffect(EFFECTS.hint);
    case "finished":
      return playEffect(event.usedUp ? EFFECTS.targetMet : EFFECTS.star);
    case "ended":
      return playEffect(EFFECTS.levelWon);
  }
}
