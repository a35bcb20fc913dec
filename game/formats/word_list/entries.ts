/**
 * A list as the editor takes it: each entry keeps its written form, its clue and its sentence.
 *
 * ```ts
 * readEntries("Week 3\n1. don't\n2. reign - rule", { language: "en" }).entries;
 * // [{ text: "don't" }, { text: "reign", clue: "rule" }]
 * ```
 * @module
 */
import { type Entry, isPlayableIn, MAX_LENGTH, withoutMarks } from "../../rules/spelling_list.ts";
import type { Notes } from "./collector.ts";
import { faultIn, isGarbled, isLetters } from "./entry.ts";
import { readList, type ReadOptions, type Report } from "./reader.ts";
import type { Column, Reason, Role } from "./types.ts";

export type { Guess } from "./reader.ts";

export interface EntryList extends Omit<Report, "table"> {
  /** In the order given, each once. */
  readonly entries: readonly Entry[];
  /** Of a table. */
  readonly columns: readonly (Column & { readonly role: Role })[] | undefined;
}

/** More words than this are a sentence, not a phrase to spell. */
const MAX_PHRASE_WORDS = 4;

function faultOf(written: string, language: string): Reason | undefined {
  if (written.split(/\s+/, MAX_PHRASE_WORDS + 1).length > MAX_PHRASE_WORDS) return "several-words";
  if (written.length > MAX_LENGTH.text) return "too-long";
  // `-tion` is an ending, not a word.
  if (/^\p{Pd}|\p{Pd}$/u.test(written)) return "hyphen";
  if (isGarbled(written)) return "garbled";
  // Its apostrophes, hyphens and spaces are no fault, so name what else is.
  return isPlayableIn(language, written) ? undefined : faultIn(withoutMarks(written) || written);
}

/** The entries of a list's text. Throws a `WordListError` if it is no list. */
export function readEntries(
  source: string,
  { language, ...options }: ReadOptions & { readonly language: string },
): EntryList {
  const entries = new Map<string, Entry>();
  function add(written: string, notes?: Notes): Reason | undefined {
    const fault = faultOf(written, language);
    if (fault) return fault;
    const text = written.normalize("NFC").replace(/ +/g, " ");
    const key = text.toLowerCase().replace(/[‘’`´\u02bc]/g, "'");
    if (entries.has(key)) return "repeat";
    entries.set(key, { text, ...notes });
  }
  const { table, ...report } = readList(
    source,
    { keepsNotes: true, isWord: isLetters, add },
    options,
  );
  const columns = table?.columns.map((column, at) => ({
    ...column,
    role: table.roles[at] ?? "ignore",
  }));
  return { ...report, entries: [...entries.values()], columns };
}
