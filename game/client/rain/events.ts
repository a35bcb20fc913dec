/** How Rain's events sound, and what a screen reader says of them. */
import { COLUMNS } from "../../rules/rain/levels.ts";
import type { RainEvent } from "../../rules/rain/state.ts";
import { EFFECTS, pentatonicStep } from "../audio/effects.ts";
import { playEffect } from "../audio/mod.ts";
import { plural, refusalText, spelledOut } from "../ui/wording.ts";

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

export function describeSky(letters: string, movesLeft?: number): string {
  const sky = letters ? `Letters, lowest first: ${spelledOut(letters)}.` : "No letters.";
  return movesLeft === undefined ? sky : `${sky} ${plural(movesLeft, "move")} left.`;
}

export function describe(event: RainEvent): string | undefined {
  switch (event.type) {
    case "level-opened":
      return `Level ${event.level}. Target ${event.target}.`;
    case "level-started":
      return "Go.";
    case "sky-moved":
      return describeSky(event.letters, event.batchesLeft);
    case "put-back":
      return `${spelledOut(event.tile.letter)} put back.`;
    case "no-tile":
      return `No ${spelledOut(event.letter)}.`;
    case "scored":
      return `${event.word}, ${plural(event.points, "point")}. Score ${event.score}.`;
    case "refused":
      return `${refusalText(event)}.`;
    case "target-met":
      return "Target met.";
    case "level-ended":
      return `Level ${event.passed ? "won" : "lost"} with ${plural(event.score, "point")}.`;
  }
}
