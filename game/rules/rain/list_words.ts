import type { Lexicon } from "../lexicon.ts";
import { createRandom, shuffled } from "../random.ts";
import type { LevelPlan } from "./levels.ts";
import { BATCH_TICKS } from "./spec.ts";

/** A word of the player's own list, sown into a few batches in a row. */
export interface ListWord {
  readonly word: string;
  /** The level's clock at its first batch. */
  readonly from: number;
  /** Its letters, batch by batch, in the order that they are typed. */
  readonly batches: readonly string[];
}

/** Time enough to read a clue, think, and type a long word. */
const LIST_WORD_TICKS = 12 * BATCH_TICKS;

/** The clue comes this long before the word's first letters. */
export const CLUE_LEAD_TICKS = 2 * BATCH_TICKS;

/** Few enough batches for a whole word to be in the sky at once, even on Hard. */
const MAX_BATCHES = 4;

/** Goes through the own list in a shuffled order, each level taking up where the last left off. */
export function planListWords(
  seed: number,
  lexicon: Lexicon,
  plan: LevelPlan,
  attempt: number,
): ListWord[] {
  const playable = lexicon.own?.words().filter((word) => word.length >= plan.shortestWord) ?? [];
  const words = shuffled(createRandom(seed), playable);
  const count = Math.floor(plan.ticks / LIST_WORD_TICKS);
  const listWords: ListWord[] = [];
  for (let index = 0; index < count; index++) {
    const word = words[((plan.level - 1 + attempt) * count + index) % words.length];
    if (word === undefined) break;
    listWords.push({ word, from: index * LIST_WORD_TICKS + CLUE_LEAD_TICKS, batches: split(word) });
  }
  return listWords;
}

function split(word: string): string[] {
  const size = Math.max(2, Math.ceil(word.length / MAX_BATCHES));
  const pieces: string[] = [];
  for (let start = 0; start < word.length; start += size) {
    pieces.push(word.slice(start, start + size));
  }
  return pieces;
}
