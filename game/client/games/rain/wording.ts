import type { RainEvent } from "../../../rules/rain/state.ts";
import { plural, refusalText, spelledOut } from "../../ui/wording.ts";

export function describeSky(letters: string, movesLeft?: number): string {
  const sky = letters ? `Letters, lowest first: ${spelledOut(letters)}.` : "No letters.";
  return movesLeft === undefined ? sky : `${sky} ${plural(movesLeft, "move")} left.`;
}

/** What a screen reader says of an event. */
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
