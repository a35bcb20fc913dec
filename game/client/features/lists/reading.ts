/** The messages between the list editor and its workers. */
import type { EntryList } from "../../../formats/word_list/entries.ts";
import type { Choices } from "../../../formats/word_list/guesses.ts";
import {
  type FileKind,
  WordListError,
  type WordListFault,
} from "../../../formats/word_list/types.ts";

export interface ReadRequest {
  readonly text: string;
  readonly language: string;
  readonly choices: Choices;
  readonly engineUrl: string;
  /** The words of `language` or, if it has none, of the one that its clues may be in. */
  readonly dictionary: { readonly language: string; readonly url: string };
}

export interface ReadList extends EntryList {
  /** How many entries were taken. Of a list that had to be compiled, `entries` has only the first. */
  readonly size: number;
  /** The compiled dictionary in base64, if the list is too long to keep as text. */
  readonly compiled?: string;
}

export interface Failure {
  readonly status: "failed";
  readonly fault:
    | WordListFault
    | FileKind
    | "unreadable"
    | "not-loaded"
    | "too-slow"
    | "too-long-without-tiles";
}

export type Reading =
  | { readonly status: "working"; readonly done: number }
  | { readonly status: "read"; readonly list: ReadList }
  | Failure;

export type Decoding = { readonly status: "decoded"; readonly text: string } | Failure;

export function failureOf(error: unknown, otherwise: Failure["fault"] = "unreadable"): Failure {
  const fault = error instanceof WordListError ? error.fileKind ?? error.code : otherwise;
  return { status: "failed", fault };
}
