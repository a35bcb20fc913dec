import type { Miss } from "../../../players/rain/hindsight/mod.ts";
import { t } from "../../platform/messages.ts";
import { clockText, pointsText } from "../../ui/wording.ts";

/** The time in the whole run, which is what the replay's bar shows. */
export function momentText({ tick }: Miss): string {
  return clockText(tick);
}

export function insteadText({ instead }: Miss): string {
  return instead
    ? t("you played {word}", { word: instead.word.toUpperCase() })
    : t("you let it fall");
}

/** Such as "0:23: QUARTZ, 24 points; you played ART". */
export function missText(miss: Miss): string {
  const word = `${miss.word.toUpperCase()}, ${pointsText(miss.points)}`;
  return `${momentText(miss)}: ${word}; ${insteadText(miss)}`;
}
