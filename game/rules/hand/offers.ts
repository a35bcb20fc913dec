/** The words that the game itself may offer: hints, the computer's words, the best hand. */
import { isRude, type Lexicon } from "../lexicon.ts";
import type { ScoredWord } from "../rules.ts";
import { scored, type Scoring, sumOf } from "./score.ts";
import type { Shape } from "./settings.ts";
import { bestSplit } from "./split.ts";

/** From narrow to wide. None holds a never-suggest word. */
const VOCABULARIES = ["children", "familiar", "common", "clean"] as const;
export type Vocabulary = typeof VOCABULARIES[number];

/** Some or all of a hand's letters, with the shape of the hand as dealt. */
export interface Holding extends Shape, Scoring {
  readonly letters: string;
}

type Letters = Pick<Holding, "letters" | "shortest">;

export function ownOffers(lexicon: Lexicon, { letters, shortest }: Letters): string[] {
  const words = lexicon.own?.wordsFrom(letters) ?? [];
  return words.filter((word) => word.length >= shortest && !isRude(lexicon, word));
}

/** The playable words of the own list and of `vocabulary`, the most familiar first. */
export function offers(lexicon: Lexicon, holding: Letters, vocabulary: Vocabulary): string[] {
  const words = VOCABULARIES.slice(0, VOCABULARIES.indexOf(vocabulary) + 1)
    .flatMap((tier) => lexicon[tier].wordsFrom(holding.letters))
    .filter((word) => word.length >= holding.shortest && !lexicon.slurs.has(word));
  return [...new Set([...ownOffers(lexicon, holding), ...words])];
}

/** The words that score most in all, the highest first. */
export function bestPlay(lexicon: Lexicon, holding: Holding, vocabulary: Vocabulary): ScoredWord[] {
  const words = offers(lexicon, holding, vocabulary);
  return bestSplit(holding.letters, words, (word) => sumOf(word, holding).points)
    .map((word) => scored(word, holding));
}
