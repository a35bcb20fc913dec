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

/** How often each character stands in `letters`, by character code. Racks are ASCII, hence the `!`. */
export function countLetters(letters: string): Uint8Array {
  const counts = new Uint8Array(128);
  for (let i = 0; i < letters.length; i++) counts[letters.charCodeAt(i)]!++;
  return counts;
}
