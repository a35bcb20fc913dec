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
}

export interface ReadList extends EntryList {
  /** How many entries were taken. Of a list that had to be compiled, `entries` has only the first. */
  readonly size: number;
  /** The compiled dictionary in base64, if the list is too long to keep as text. */
  readonly compiled?: string;
}

export interface Failure {
  readonly status: "failed";
  readonly fault: WordListFault | FileKind | "unreadable" | "not-loaded";
}

export type Reading =
  | { readonly status: "working"; readonly done: number }
  | { readonly status: "read"; readonly list: ReadList }
  | Failure;

export type Decoding = { readonly status: "decoded"; readonly text: string } | Failure;

export function failureOf(error: unknown): Failure {
  const fault = error instanceof WordListError ? error.fileKind ?? error.code : "unreadable";
  return { status: "failed", fault };
}
