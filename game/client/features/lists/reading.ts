/** The messages between the list editor and its worker. */
import type { WordList } from "../../../formats/word_list/types.ts";

export interface ReadRequest {
  readonly source: File | string;
  readonly columns?: readonly number[];
  readonly engineUrl: string;
}

export interface ReadList extends WordList {
  /** How many words were taken. Of a list that had to be compiled, `words` has only the first. */
  readonly size: number;
  /** The compiled dictionary in base64, if the list is too long to keep as text. */
  readonly compiled?: string;
}

export type Reading =
  | { readonly status: "working"; readonly step: "Reading" | "Compiling"; readonly done: number }
  | { readonly status: "read"; readonly list: ReadList }
  | { readonly status: "failed"; readonly message: string };
