/** A dictionary's word sets, each inside the next. `clean` leaves out rude words. */
export const TIERS = ["children", "common", "clean", "accepted"] as const;
/** `TIERS`, and `familiar`: the commonest words, in the editions that mark them. */
export const ALL_TIERS = ["children", "familiar", "common", "clean", "accepted"] as const;
export type Tier = typeof ALL_TIERS[number];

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
 * A fixed set of words over an alphabet. Any string may be asked about, and is folded first, so case
 * never matters. Words come back folded, and "alphabetical" means the order of `alphabet`. In a set
 * of `letters`, each may be used once and `?` stands for any letter.
 *
 * This much is all that a game needs, and all that the page fetches to start one.
 */
export interface CoreDictionary {
  readonly size: number;
  /** Its letters in order, in lower case. */
  readonly alphabet: string;
  /** Whether a letter that the alphabet lacks counts as the one without its accents. */
  readonly foldAccents: boolean;
  /**
   * `text` in the alphabet's letters. A character that is none of them is left as it is, but for
   * its case.
   */
  fold(text: string): string;
  has(word: string): boolean;
  /** Whether some word starts with `text`, or is `text`. */
  hasPrefix(text: string): boolean;
  /** A cursor before the first letter. */
  cursor(): Cursor;
  /** Every word, in alphabetical order. */
  words(): string[];
  /** The words that start with `prefix`, or are it, in alphabetical order. */
  completions(prefix: string, options?: SearchOptions): string[];
  /** The words that `letters` can spell, in alphabetical order. */
  wordsFrom(letters: string, options?: LengthOptions): string[];
  /** How many words `letters` can spell. */
  countFrom(letters: string): number;
  /** The length of the longest word in `letters`, or 0. Stops at `enough`, and returns no more. */
  longestLength(letters: string, enough?: number): number;
  /** The longest word in `letters`; of several, the first in the alphabet. */
  longestFrom(letters: string): string | undefined;
  /**
   * The word in `letters` with the highest sum of `values`, one for each letter of the alphabet; of
   * several, the first.
   */
  bestFrom(letters: string, values: readonly number[]): string | undefined;
  /**
   * A letter, as likely as it is at `position` (0 to 14) across the words. `random` is a uniform
   * 32-bit number or a fraction below 1, and the same number always gives the same letter.
   */
  sampleLetter(position: number, random: number): string;
  /** The words of one tier. A dictionary compiled from a plain list is all of its own tiers. */
  tier(tier: Tier): this;
  stats(): Stats;
}

/**
 * A dictionary with every search. Some use an index, which is built when first wanted: for English,
 * in 10 to 25 ms.
 */
export interface Dictionary extends CoreDictionary, Iterable<string> {
  /** The place of `word` in `words()`, or -1. It costs about two lookups. */
  indexOf(word: string): number;
  /** The word at that place in `words()`, or `undefined`. It makes no list. */
  wordAt(index: number): string | undefined;
  /** The narrowest tier that has `word`, or `undefined` if it is no word. It builds no tier. */
  tierOf(word: string): Tier | undefined;
  /** The graph, to walk by numbers. */
  walker(): Walker;
  wordsFrom(letters: string, options?: RackOptions): string[];
  /** The same words as `wordsFrom`, each with what its blanks played. */
  plays(letters: string, options?: RackOptions): Play[];
  /**
   * For each word between white space in `text`, 1 if it is a word or else 0. Quicker than `has` on
   * each.
   */
  hasEach(text: string): Uint8Array;
  /** The words that use all of `letters`, in alphabetical order. */
  anagrams(letters: string, options?: SearchOptions): string[];
  /**
   * The words that fit `pattern`, in alphabetical order. `?` is any letter, `*` any number of them,
   * `[aeiou]` or `[a-e]` one of a set, and `[^st]` one outside it.
   * Throws a `SyntaxError` for a broken set.
   */
  matching(pattern: string, options?: PatternOptions): string[];
  /** How many words fit `pattern`. It makes no strings, so it is quicker than `matching`. */
  countMatching(pattern: string, options?: Omit<PatternOptions, "limit">): number;
  /**
   * The words within 1 to 3 `edits` of `word`, itself included: the closest first, then those of
   * the narrowest tier, then in alphabetical order. An edit adds, drops or changes a letter, or swaps
   * two neighbours, and no letter is edited twice.
   */
  near(word: string, edits?: number, options?: SearchOptions): string[];
  /**
   * Up to 12 words that `text` may have been meant for, the likeliest first, by how people misspell
   * and how common each word is. A common word is its own first suggestion. Only words of the
   * `clean` tier are offered. The first call builds that tier and an index.
   */
  suggest(text: string, options?: SearchOptions): string[];
  /**
   * How `word` is written, with its accents and its capital: "élève" and "élevé" for ELEVE. It is
   * empty if `word` is no word. A list of your own gives the word as it folds.
   */
  spellings(word: string): string[];
  /**
   * The words that can be traced through cells that touch at a side or a corner, using each once, in
   * alphabetical order. Throws a `RangeError` if there are too many paths to follow.
   */
  wordsOnGrid(rows: readonly GridRow[], options?: SearchOptions): string[];
  /** The compiled file, tiers included, that `Engine.open` reads. */
  toBytes(): Uint8Array;
}

/**
 * The word graph as numbers, so that a walk allocates nothing. A letter is its place in `alphabet`,
 * from 0. A node is never 0, and stands for all the prefixes that have the same endings.
 */
export interface Walker {
  /** The node before the first letter. */
  readonly root: number;
  /** The node after `letter`, or 0 if no word goes on that way. */
  step(node: number, letter: number): number;
  /** Whether the letters that led to `node` are a word. */
  isWord(node: number): boolean;
  /** The letters that can follow: bit L for letter L, or for letter 32 + L if `half` is 1. */
  lettersAfter(node: number, half?: 0 | 1): number;
}

export interface Play {
  readonly word: string;
  /** The letters that blanks stand for, in the word's order. A blank is used only where it must be. */
  readonly blanks: string;
}

export interface SearchOptions {
  /** Gives only the first so many words, and stops looking soon after them. */
  readonly limit?: number;
}

export interface LengthOptions extends SearchOptions {
  readonly minLength?: number;
  readonly maxLength?: number;
}

export interface RackOptions extends LengthOptions {
  /** What a word must fit, as in `matching`. Its plain letters are on the board, and take no tile. */
  readonly pattern?: string;
}

export interface PatternOptions extends SearchOptions {
  /** Letters that a word must have, each as often as it is given. */
  readonly including?: string;
  /** Letters that a word may not have, or no more often than `including` gives them. */
  readonly excluding?: string;
}

/**
 * A character for each cell, or an array of cells, which may then be such as "qu". `?` is any
 * letter, and a cell that is no letter is a hole.
 */
export type GridRow = string | readonly string[];

/** The size of a dictionary's minimal graph, and of the Wasm memory that holds it. */
export interface Stats {
  readonly words: number;
  readonly nodes: number;
  readonly edges: number;
  readonly memoryBytes: number;
}

/** The words of each tier inside `accepted`. */
export type TierLists = Readonly<Record<"clean" | "common" | "children", Iterable<string>>>;

export interface AlphabetOptions {
  /** The letters in order: up to 63, of any script. The default is a to z. */
  readonly alphabet?: string;
  /** Whether a letter that the alphabet lacks loses its accents: é is then e, and œ is oe. */
  readonly foldAccents?: boolean;
}

/** A tier that is left out has all the words of the tier around it. */
export interface CompileOptions extends AlphabetOptions, Partial<TierLists> {
  readonly familiar?: Iterable<string>;
}

/** What is known of a dictionary's words beyond its file. Each built-in one comes with this. */
export interface Usage {
  /** Whose misspellings `suggest` expects: "fr", "es" or "de", or else those of English. */
  readonly language?: string;
  /** Words of the common tier, folded, the commonest first. `suggest` prefers them in that order. */
  readonly commonest?: readonly string[];
  /** Gives the dictionary of written forms. `spellings` calls it each time, and nothing else does. */
  readonly openSpellings?: () => CoreDictionary;
}

/** What core.wasm can do. */
export interface CoreEngine {
  compile(words: Iterable<string>, options?: AlphabetOptions): CoreDictionary;
  open(file: Uint8Array | ArrayBuffer): CoreDictionary;
}

/** The loaded WebAssembly module. */
export interface Engine extends CoreEngine {
  /** Compiles words in any order and case, with repeats. */
  compile(words: Iterable<string>, options?: CompileOptions): Dictionary;
  /** Opens a compiled file, or throws an error that says what is wrong with it. */
  open(file: Uint8Array | ArrayBuffer, usage?: Usage): Dictionary;
}
