import type { AlphabetOptions } from "../../../wasm/types.ts";

/** The words that are measured. */
export interface List extends Required<AlphabetOptions> {
  /** Folded and without repeats. They and the alphabet are in the order that `sort` gives. */
  readonly words: string[];
  /** The words of the user's file of queries, folded. */
  readonly queries?: string[];
}

export const isAscii = ({ alphabet }: List): boolean => /^[!-~]+$/.test(alphabet);

/** Whether each letter is one UTF-16 unit, as the searches written for the peers assume. */
export const hasShortLetters = ({ alphabet }: List): boolean =>
  [...alphabet].length === alphabet.length;

/**
 * What every contestant is asked. Queries are in lower case, and racks have no blanks.
 * The methods do not use `this`.
 */
export interface WordSet {
  has(word: string): boolean;
  hasPrefix?(text: string): boolean;
  wordsFrom?(letters: string): string[];
}

export interface Contestant {
  /** Builds from a sorted list. */
  build(words: string[]): unknown;
  /** The file that a page would fetch. */
  save(words: string[]): Uint8Array;
  open(file: Uint8Array): WordSet;
}

/** How often each character stands in `letters`, by its code. It has room for them all, hence the `!`. */
export function countLetters(letters: string): Uint8Array {
  let size = 128;
  for (let i = 0; i < letters.length; i++) size = Math.max(size, letters.charCodeAt(i) + 1);
  const counts = new Uint8Array(size);
  for (let i = 0; i < letters.length; i++) counts[letters.charCodeAt(i)]!++;
  return counts;
}
