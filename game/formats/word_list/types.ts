export interface Limits {
  readonly megabytes: number;
  readonly entries: number;
}

export const LIMITS: Limits = { megabytes: 32, entries: 3_000_000 };

/** For a Word, Excel or PDF file: what its text may unpack to, and how long it may take to open. */
export const DOCUMENT_LIMITS = { megabytes: 20, seconds: 30 } as const;

/** What may part the cells of a row, likeliest first. Two spaces stand for any wider gap. */
export const DELIMITERS = ["\t", ";", ",", "|", "  ", " "] as const;
export type Delimiter = typeof DELIMITERS[number];

/** Whether the list's language has a word. */
export type IsKnown = (word: string) => boolean;

/** What a column of a table may hold. A group is the week or set that its row belongs to. */
export const ROLES = ["word", "clue", "sentence", "group", "ignore"] as const;
export type Role = typeof ROLES[number];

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

export interface Column {
  readonly heading: string | undefined;
  /** Its first few cells, to know it by. */
  readonly examples: readonly string[];
}

/** What was made of a list that has columns. */
export interface Table {
  readonly columns: readonly Column[];
  /** The columns that were read, as indexes into `columns`. The others were not. */
  readonly chosen: readonly number[];
  /** Whether `chosen` is a guess: say so, and offer `Choices.wordColumns`. */
  readonly ambiguous: boolean;
}

export type WordListFault =
  | "too-large"
  | "too-many-words"
  | "not-text"
  | "no-such-column"
  | "too-large-unpacked"
  | "scan"
  | "locked"
  | "damaged";

/** What a file that is `not-text` is instead, where that is known. */
export type FileKind = "document" | "spreadsheet" | "web-page" | "archive" | "picture";

/** A list that cannot be read at all. The message names the cause and what to do instead. */
export class WordListError extends Error {
  override readonly name = "WordListError";

  constructor(readonly code: WordListFault, message: string, readonly fileKind?: FileKind) {
    super(message);
  }
}

export function onlyPictures(): WordListError {
  return new WordListError(
    "scan",
    "This file is a scan: it holds pictures, and no text. Type its words in.",
  );
}

export function tooManyEntries(limit: number): WordListError {
  const message = `This list has more than ${
    limit / 1_000_000
  } million entries, which is the limit.`;
  return new WordListError("too-many-words", `${message} Split it into smaller lists.`);
}
