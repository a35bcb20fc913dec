import { isOffensive, readsRude } from "../../rules/decency.ts";
import type { Language } from "../../rules/language.ts";
import { letterValue } from "../../rules/letters.ts";
import type { Lexicon, Refusal } from "../../rules/lexicon.ts";
import { TICKS_PER_SECOND } from "../../rules/rules.ts";
import type { Difficulty } from "../../rules/settings.ts";
import { t } from "../platform/messages.ts";

export function pointsText(points: number): string {
  return t("{points, plural, one {# point} other {# points}}", { points });
}

/** Letters as a screen reader should say them: one by one. */
export function spelledOut(letters: string): string {
  return [...letters.toUpperCase()].join(", ");
}

interface Refused {
  readonly refusal: Refusal;
  readonly word: string;
  readonly shortest: number;
}

export function refusalText({ refusal, word, shortest }: Refused, lexicon: Lexicon): string {
  switch (refusal) {
    case "not-a-word":
      // The game never repeats a rude word, even misspelled.
      if (isOffensive(lexicon, word)) return t("That word does not count here");
      if (readsRude(lexicon, word)) return t("That is not a word");
      return t("{word} is not a word", { word: word.toUpperCase() });
    case "too-short":
      return t("Too short: use {shortest} letters or more", { shortest });
    case "already-played":
      return t("{word} has been played already", { word: word.toUpperCase() });
    case "not-in-hand":
      return t("{word} needs a letter that is not in this hand", { word: word.toUpperCase() });
  }
}

/** Ticks as minutes and seconds, such as `1:04`. */
export function clockText(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** A tile as a screen reader should say it. */
export function tileName(letter: string, language: Language): string {
  return `${letter.toUpperCase()}, ${pointsText(letterValue(letter, language))}`;
}

export function difficultyText(difficulty: Difficulty): string {
  return { easy: t("Easy"), normal: t("Normal"), hard: t("Hard") }[difficulty];
}

export function placeText(place: number): string {
  return t("{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}", { place });
}
