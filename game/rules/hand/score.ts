import { wordValue } from "../letters.ts";
import type { ScoredWord } from "../rules.ts";

export const FULL_HAND_BONUS = 50;

/** A word's score, term by term: `value × length + bonus = points`. */
export interface Sum {
  readonly value: number;
  readonly length: number;
  readonly bonus: number;
  readonly points: number;
}

/** `handSize` is the size of the hand as dealt, however many letters are left. */
export function sumOf(word: string, handSize: number): Sum {
  const value = wordValue(word);
  const bonus = word.length === handSize ? FULL_HAND_BONUS : 0;
  return { value, length: word.length, bonus, points: value * word.length + bonus };
}

export function scored(word: string, handSize: number): ScoredWord {
  return { word, points: sumOf(word, handSize).points };
}

/** `points` as a whole percentage of `best`. Only the best itself, or better, is 100. */
export function shareOf(points: number, best: number): number {
  return points >= best ? 100 : Math.floor(points * 100 / best);
}
