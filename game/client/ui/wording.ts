import type { Refusal } from "../../rules/lexicon.ts";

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
