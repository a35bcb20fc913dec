/** The English dictionary's word sets, each inside the next. `clean` leaves out rude words. */
export const TIERS = ["children", "common", "clean", "accepted"] as const;
export type Tier = typeof TIERS[number];

/** A place in the word graph: the letters stepped so far. Stepping never changes a cursor. */
export interface Cursor {
  /** Whether the letters so far are a word. */
  readonly isWord: boolean;
  /** The letters that can follow, in alphabetical order. */
  readonly next: string;
  /** The cursor after `letters`, or `undefined` if no word goes on that way. */
  step(letters: string): Cursor | undefined;
}

/**
 * A fixed set of words over a–z. Any string may be asked about, and case never matters. Words come
 * back in lower case. In a set of `letters`, each may be used once and `?` stands for any letter.
 */
export interface Dictionary {
  readonly size: number;
  has(word: string): boolean;
  /** Whether some word starts with `text`, or is `text`. */
  hasPrefix(text: string): boolean;
  /** A cursor before the first letter. */
  cursor(): Cursor;
  /** Every word, in alphabetical order. */
  words(): string[];
  /** The words that `letters` can spell, in alphabetical order. */
  wordsFrom(letters: string): string[];
  /** How many words `letters` can spell. */
  countFrom(letters: string): number;
  /** The length of the longest word in `letters`, or 0. Stops at `enough`, and returns no more. */
  longestLength(letters: string, enough?: number): number;
  /** The longest word in `letters`; of several, the first in the alphabet. */
  longestFrom(letters: string): string | undefined;
  /** The word in `letters` with the highest sum of `values` (a to z); of several, the first. */
  bestFrom(letters: string, values: readonly number[]): string | undefined;
  /**
   * A letter, as likely as it is at `position` (0 to 14) across the words. `random` is a uniform
   * 32-bit number, and the same number always gives the same letter.
   */
  sampleLetter(position: number, random: number): string;
  /** The words of one tier. A dictionary compiled from a plain list is all of its own tiers. */
  tier(tier: Tier): Dictionary;
  stats(): Stats;
  /** The compiled file, tiers included, that `Engine.open` reads. */
  toBytes(): Uint8Array;
}

/** The size of a dictionary's minimal graph, and of the Wasm memory that holds it. */
export interface Stats {
  readonly words: number;
  readonly nodes: number;
  readonly edges: number;
  readonly memoryBytes: number;
}

/** The words of each tier inside `accepted`. */
export type TierLists = Readonly<Record<Exclude<Tier, "accepted">, Iterable<string>>>;

/** The loaded WebAssembly module. */
export interface Engine {
  /** Compiles words in any order and case, with repeats. */
  compile(words: Iterable<string>, tiers?: TierLists): Dictionary;
  /** Opens a compiled file, or throws an error that says what is wrong with it. */
  open(file: Uint8Array): Dictionary;
}
