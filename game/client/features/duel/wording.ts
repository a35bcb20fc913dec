import type { SideView, Terms } from "../../../formats/api/duels.ts";
import { DEFAULT_LANGUAGE, isLanguage, languageOf } from "../../../rules/language.ts";
import { t } from "../../platform/messages.ts";
import { preferences } from "../../platform/storage/preferences.ts";
import { difficultyText } from "../../ui/wording.ts";

export function noClockText(): string {
  return t("There is no clock, and words that you play offline are sent later.");
}

/** What to call the other player. Family mode shows no name that someone else typed. */
export function rivalName({ name }: Pick<SideView, "name">): string {
  return preferences.value.family ? t("Your rival") : name;
}

export function termsText(
  { hands, difficulty, family, language = DEFAULT_LANGUAGE }: Terms,
): string {
  return [
    t("{hands, plural, one {# hand} other {# hands}}", { hands }),
    difficultyText(difficulty),
    ...isLanguage(language) ? [languageOf(language).name] : [],
    ...family ? [t("Family mode")] : [],
  ].join(" · ");
}
