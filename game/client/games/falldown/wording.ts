import type { FalldownEvent } from "../../../rules/falldown/state.ts";
import { t } from "../../platform/messages.ts";
import { pointsText, spelledOut } from "../../ui/wording.ts";
import { itemWords } from "./picture/words.ts";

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
