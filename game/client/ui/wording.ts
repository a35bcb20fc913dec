import { FormatError } from "../../formats/format_error.ts";
import { isOffensive, readsRude } from "../../rules/decency.ts";
import type { Language } from "../../rules/language.ts";
import { letterValue } from "../../rules/letters.ts";
import type { Lexicon, Refusal } from "../../rules/lexicon.ts";
import { TICKS_PER_SECOND } from "../../rules/rules.ts";
import type { Difficulty } from "../../rules/settings.ts";
import { LoadError } from "../platform/assets.ts";
import { locale, t } from "../platform/messages.ts";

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

/** Whether an `import()` did not arrive, in the words of Chrome and Firefox or of Safari. */
function isFailedImport(error: unknown): boolean {
  return error instanceof TypeError &&
    /dynamically imported module|module script failed/.test(error.message);
}

export function messageOf(error: unknown): string {
  if (isFailedImport(error)) return t("The server cannot be reached. Check the connection.");
  if (error instanceof FormatError) return formatProblemText(error);
  if (error instanceof LoadError) {
    const text = t("A part of the game did not load. Check the connection.");
    return isInEnglish() ? `${text} (${error.message})` : text;
  }
  return error instanceof Error ? error.message : String(error);
}

function isInEnglish(): boolean {
  return locale.peek().startsWith("en");
}

/** The readers of formats know only English, in which they can name the very field at fault. */
function formatProblemText({ problem, message }: FormatError): string {
  if (isInEnglish()) return message.replace(/\.?$/, ".");
  return {
    "cut-short": t("This link or file was cut short."),
    "damaged": t("This link or file is damaged, or is not one of Letter Rain’s."),
    "newer": t("This is from a newer version of Letter Rain."),
    "too-large": t("This link or file is too large."),
  }[problem];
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
