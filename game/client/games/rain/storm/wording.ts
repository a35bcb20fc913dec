import type { Lexicon } from "../../../../rules/lexicon.ts";
import type { RainEvent } from "../../../../rules/rain/state.ts";
import { t } from "../../../platform/messages.ts";
import { pointsText } from "../../../ui/wording.ts";
import { describe as describeRain, waterText } from "../wording.ts";

export function goalText(): string {
  return t("Keep the river under the line");
}

/** What a screen reader says of an event. */
export function describe(event: RainEvent, lexicon: Lexicon): string | undefined {
  switch (event.type) {
    case "level-opened":
      return `${goalText()}.`;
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
