export interface Limits {
  readonly megabytes: number;
  readonly entries: number;
}

export const LIMITS: Limits = { megabytes: 32, entries: 3_000_000 };

/** For a Word, Excel or PDF file: what its text may unpack to, and how long it may take to open. */
export const DOCUMENT_LIMITS = { megabytes: 20, seconds: 30 } as const;

/** Whether the list's language has a word. */
export type IsKnown = (word: string) => boolean;

/** What a column of a table may hold. A group is the week or set that its row belongs to. */
export const ROLES = ["word", "clue", "sentence", "group", "ignore"] as const;
export type Role = typeof ROLES[number];

/** The teacher's answers to the reader's guesses. */
export interface Choices {
  /** Whether the first line is a title or a row of headings. */
  readonly hasHeading?: boolean;
  /** Whether `a lot` is two entries. */
  readonly splitsAtSpaces?: boolean;
  /** Whether `there - their` is two entries, and not one with its clue. */
  readonly notesAreWords?: boolean;
  /** Whether `be·cause` is one word. */
  readonly joinsSyllables?: boolean;
  /** What each column of a table holds. */
  readonly roles?: readonly Role[];
  /** The columns of words, counted from 0, where no other is wanted. */
  readonly wordColumns?: readonly number[];
  /** Lines that were taken for headings, but hold words. */
  readonly wordLines?: readonly number[];
}

export interface ReadOptions {
  readonly choices?: Choices;
  readonly limits?: Limits;
  /** Settles which column is in the language, and how an ending joins its word. */
  readonly isKnown?: IsKnown;
  /** For a language with no dictionary: whether a word is in the language that clues may be in. */
  readonly isTranslation?: IsKnown;
  /** Told now and then how much is done, from 0 to 1. */
  readonly onProgress?: (done: number) => void;
}

/** Why an entry was left out, worded to follow it: "don't: has an apostrophe". */
export const REASONS = {
  "heading": "is a title or heading",
  "note": "is a note on the word before it",
  "other-column": "is not in a column of words",
  "repeat": "is already in the list",
  "several-words": "is more than one word",
  "apostrophe": "has an apostrophe",
  "hyphen": "has a hyphen",
  "digit": "has a digit",
  "symbol": "has a character that is not a letter",
  "other-script": "is not written in the letters A to Z",
  "garbled": "has a garbled letter; save the list as UTF-8",
  "too-short": "has only one letter",
  "too-long": "has too many letters",
} as const;

export type Reason = keyof typeof REASONS;

export interface LeftOut {
  /** Counted from 1, as an editor does. */
  readonly line: number;
  /** The entry as it was written, cut short if it is very long. */
  readonly text: string;
  readonly reason: Reason;
}

/** What was made of a list that has columns. */
export interface Table {
  /** `examples` are a column's first few cells, to know it by. */
  readonly columns: readonly { readonly heading?: string; readonly examples: readonly string[] }[];
  readonly roles: readonly Role[];
  /** The columns that were read, as indexes into `columns`. The others were not. */
  readonly chosen: readonly number[];
  /** Whether `chosen` is a guess: say so, and offer `Choices.wordColumns`. */
  readonly ambiguous: boolean;
}

/** Why a list cannot be read at all. The last five are kinds of file that have no reader. */
export type WordListFault =
  | "too-large"
  | "too-many-words"
  | "too-large-unpacked"
  | "no-such-column"
  | "not-text"
  | "scan"
  | "locked"
  | "damaged"
  | "document"
  | "spreadsheet"
  | "web-page"
  | "archive"
  | "picture";

/** Its message names the cause, and what to do instead. */
export class WordListError extends Error {
  override readonly name = "WordListError";

  constructor(readonly code: WordListFault, message: string) {
    super(message);
  }
}
