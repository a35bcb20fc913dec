import { languageOf } from "../language.ts";
import { wordValue } from "../letters.ts";
import type { ScoredWord } from "../rules.ts";

/** A word as long as the hand was when dealt, however many letters are left, earns `bonus`. */
export interface Scoring {
  readonly size: number;
  readonly bonus: number;
  /** The code of the language whose values count. */
  readonly language: string;
}

/** A word's score, term by term: `value × length + bonus = points`. */
export interface Sum {
  readonly value: number;
  readonly length: number;
  readonly bonus: number;
  readonly points: number;
}

export function sumOf(word: string, hand: Scoring): Sum {
  const value = wordValue(word, languageOf(hand.language));
  const bonus = word.length === hand.size ? hand.bonus : 0;
  return { value, length: word.length, bonus, points: value * word.length + bonus };
}

export function scored(word: string, hand: Scoring): ScoredWord {
  return { word, points: sumOf(word, hand).points };
}

/** `points` as a whole percentage of `best`. Only the best itself, or better, is 100. */
export function shareOf(points: number, best: number): number {
  return points >= best ? 100 : Math.floor(points * 100 / best);
}
