/**
 * A list as the editor takes it: each entry keeps its written form, its clue and its sentence.
 *
 * ```ts
 * readEntries("Week 3\n1. don't\n2. reign - rule", { language: "en" }).entries;
 * // [{ text: "don't" }, { text: "reign", clue: "rule" }]
 * ```
 * @module
 */
import { isLanguage } from "../../rules/language.ts";
import {
  type Entry,
  isPlayableIn,
  MAX_ENTRIES,
  MAX_LENGTH,
  withoutMarks,
} from "../../rules/spelling_list.ts";
import type { Notes, Place } from "./collector.ts";
import { faultIn, isGarbled, isLetters } from "./entry.ts";
import { readList, type Report } from "./reader.ts";
import type { ReadOptions, Reason } from "./types.ts";

export interface EntryList extends Report {
  /** In the order given, each once. */
  readonly entries: readonly Entry[];
  /** The lists for each week or group that it could be cut into: none, or two or more. */
  readonly parts: readonly Part[];
}

export interface Part {
  /** Empty for the words above the first heading. */
  readonly name: string;
  readonly entries: readonly Entry[];
}

/** More than a year's weeks for three groups are the categories of one list. */
const MAX_PARTS = 160;
/** More words than this are a sentence, not a phrase to spell. */
const MAX_PHRASE_WORDS = 4;

/** Persian and Hindi are spelt with joiners, and Catalan with a dot: `col·legi`. */
function isWordIn(language: string, text: string): boolean {
  return isLetters(text.replace(language === "ca" ? /(?<=l)·(?=l)/gi : /[\u200c\u200d]/g, ""));
}

function faultOf(written: string, language: string): Reason | undefined {
  if (written.split(/\s+/, MAX_PHRASE_WORDS + 1).length > MAX_PHRASE_WORDS) return "several-words";
  if (written.length > MAX_LENGTH.text) return "too-long";
  // `-tion` is an ending, not a word.
  if (/^\p{Pd}|\p{Pd}$/u.test(written)) return "hyphen";
  if (isGarbled(written)) return "garbled";
  // Its apostrophes, hyphens and spaces are no fault, so name what else is.
  const letters = withoutMarks(written) || written;
  const isFit = isPlayableIn(language, written) &&
    (isLanguage(language) || isWordIn(language, letters));
  return isFit ? undefined : faultIn(letters);
}

/** The lists that `placed` could be cut into: none, or two or more. Each has a key once. */
function partsOf(placed: readonly (readonly [Place, key: string, Entry])[]): Part[] {
  const varies = (field: keyof Place) =>
    placed.some(([place]) => place[field] !== placed[0]?.[0][field]);
  // `Challenge words` under `Week 2` belong to that week.
  const fields = [varies("numbered") ? "numbered" : "heading", "group"] as const;
  const naming = fields.filter(varies);
  const parts = new Map<string, Map<string, Entry>>();
  for (const [place, key, entry] of placed) {
    const name = naming.map((field) => place[field]).filter(Boolean).join(", ");
    const entries = parts.get(name) ?? new Map<string, Entry>();
    parts.set(name, entries.set(key, entry));
  }
  if (parts.size < 2 || parts.size > MAX_PARTS) return [];
  return [...parts].map(([name, entries]) => ({ name, entries: [...entries.values()] }));
}

/** The entries of a list's text. Throws a `WordListError` if it is no list. */
export function readEntries(
  source: string,
  { language, ...options }: ReadOptions & { readonly language: string },
): EntryList {
  const entries = new Map<string, Entry>();
  const placed: [Place, string, Entry][] = [];
  function add(written: string, notes: Notes | undefined, place: Place): Reason | undefined {
    const fault = faultOf(written, language);
    if (fault) return fault;
    const text = written.normalize("NFC").replace(/ +/g, " ");
    const key = text.toLowerCase().replace(/[‘’`´\u02bc]/g, "'");
    const earlier = entries.get(key);
    const entry = { text, ...earlier, ...notes };
    entries.set(key, entry);
    if (placed.length <= MAX_ENTRIES) placed.push([place, key, entry]);
    return earlier && "repeat";
  }
  const isWord = (text: string) => isWordIn(language, text);
  const report = readList(source, { keepsNotes: true, isWord, add }, options);
  const parts = placed.length <= MAX_ENTRIES ? partsOf(placed) : [];
  return { ...report, entries: [...entries.values()], parts };
}
