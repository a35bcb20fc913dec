import type { FalldownEvent, ItemKind } from "../../../rules/falldown/state.ts";
import { plural, spelledOut } from "../../ui/wording.ts";

export const ITEM_WORDS: Readonly<Record<ItemKind, { name: string; does: string }>> = {
  slow: { name: "Slow", does: "The rows rise slowly" },
  double: { name: "Double", does: "Points count twice" },
  drill: { name: "Drill", does: "Bores through the next row" },
  shield: { name: "Shield", does: "Saves a life, once" },
  life: { name: "Extra life", does: "One more ball" },
  rush: { name: "Rush", does: "The rows race up" },
  reverse: { name: "Reverse", does: "Left and right swap" },
  glue: { name: "Glue", does: "The ball crawls" },
  spikes: { name: "Spikes", does: "Cross while they are in" },
  shutter: { name: "Shutter", does: "Its gap opens and closes" },
};

/** Gaps and landings come too fast to be spoken. */
export function describe(event: FalldownEvent): string | undefined {
  switch (event.type) {
    case "go":
      return "Go.";
    case "level-up":
      return `Level ${event.level}.`;
    case "item-taken":
      return `${ITEM_WORDS[event.kind].name}.`;
    case "shield-broke":
      return "Saved by the shield.";
    case "life-lost":
      return `Ball lost, ${event.lives} left.`;
    case "letter-taken":
      return event.isWord ? `${event.word} is a word.` : `${spelledOut(event.word.slice(-1))}.`;
    case "word-banked":
      return `${event.word}, ${plural(event.points, "point")}.`;
    case "dead-end":
      return "Dead end.";
    case "game-over":
      return `Game over. ${plural(event.score, "point")}.`;
  }
}
