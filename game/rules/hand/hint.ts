import type { Lexicon } from "../lexicon.ts";
import { bestWord } from "../rules.ts";
import { bestPlay, type Holding, ownOffers } from "./offers.ts";
import { scored } from "./score.ts";
import type { Table } from "./deal.ts";

/** What each hint in turn gives away. */
export const HINT_STEPS = ["length", "first-letter", "word"] as const;

export interface Hint {
  readonly word: string;
  readonly step: typeof HINT_STEPS[number];
}

/** A word of the own list if one can be played; else the best word of the best familiar play. */
export function firstHint({ lexicon, settings }: Table, holding: Holding): Hint | undefined {
  const word = bestOwnWord(lexicon, holding) ??
    bestPlay(lexicon, holding, settings.difficulty === "easy" ? "children" : "common")[0]?.word;
  return word === undefined ? undefined : { word, step: "length" };
}

export function nextHint({ word, step }: Hint): Hint | undefined {
  const next = HINT_STEPS[HINT_STEPS.indexOf(step) + 1];
  return next && { word, step: next };
}

function bestOwnWord(lexicon: Lexicon, holding: Holding): string | undefined {
  return bestWord(ownOffers(lexicon, holding).map((word) => scored(word, holding.size)))?.word;
}
