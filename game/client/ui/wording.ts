import { letterValue } from "../../rules/letters.ts";
import type { Refusal } from "../../rules/lexicon.ts";
import { TICKS_PER_SECOND } from "../../rules/rules.ts";
import type { Difficulty } from "../../rules/settings.ts";
import { t } from "../platform/messages.ts";

export function plural(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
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

export function refusalText({ refusal, word, shortest }: Refused): string {
  switch (refusal) {
    case "not-a-word":
      return `${word.toUpperCase()} is not a word`;
    case "too-short":
      return `Too short: use ${shortest} letters or more`;
    case "not-in-hand":
      return `${word.toUpperCase()} needs a letter that is not in this hand`;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Ticks as minutes and seconds, such as `1:04`. */
export function clockText(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Such as "easy, normal or hard". */
export function oneOf(options: readonly string[]): string {
  return new Intl.ListFormat("en-GB", { type: "disjunction" }).format(options);
}

/** A tile as a screen reader should say it. */
export function tileName(letter: string): string {
  return `${letter.toUpperCase()}, ${plural(letterValue(letter), "point")}`;
}

export function difficultyText(difficulty: Difficulty): string {
  return { easy: t("Easy"), normal: t("Normal"), hard: t("Hard") }[difficulty];
}
