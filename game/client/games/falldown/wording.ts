import type { FalldownEvent, ItemKind } from "../../../rules/falldown/state.ts";
import { t } from "../../platform/messages.ts";
import { pointsText, spelledOut } from "../../ui/wording.ts";

export const itemWords = (): Record<ItemKind, { name: string; does: string }> => ({
  slow: { name: t("Slow ##an item"), does: t("The rows rise slowly") },
  double: { name: t("Double ##an item"), does: t("Points count twice") },
  drill: { name: t("Drill ##an item"), does: t("Bores through the next row") },
  shield: { name: t("Shield ##an item"), does: t("Saves a life, once") },
  life: { name: t("Extra life ##an item"), does: t("One more ball") },
  rush: { name: t("Rush ##an item"), does: t("The rows race up") },
  reverse: { name: t("Reverse ##an item"), does: t("Left and right swap") },
  glue: { name: t("Glue ##an item"), does: t("The ball crawls") },
  spikes: { name: t("Spikes ##an item"), does: t("Cross while they are in") },
  shutter: { name: t("Shutter ##an item"), does: t("Its gap opens and closes") },
});

/** Gaps and landings come too fast to be spoken. */
export function describe(event: FalldownEvent): string | undefined {
  switch (event.type) {
    case "go":
      return t("Go.");
    case "level-up":
      return `${t("Level {level}", { level: event.level })}.`;
    case "item-taken":
      return `${itemWords()[event.kind].name}.`;
    case "shield-broke":
      return t("Saved by the shield.");
    case "life-lost":
      return t("Ball lost, {lives} left.", { lives: event.lives });
    case "letter-taken":
      return event.isWord
        ? t("{word} is a word.", { word: event.word })
        : `${spelledOut(event.word.slice(-1))}.`;
    case "word-banked":
      return `${event.word}, ${pointsText(event.points)}.`;
    case "dead-end":
      return t("Dead end.");
    case "game-over":
      return `${t("Game Over")}. ${pointsText(event.score)}.`;
  }
}
