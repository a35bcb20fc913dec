/**
 * A list as a dictionary takes it: plain words, in the letters of an alphabet.
 *
 * ```ts
 * const list = readWordList("Week 3\n1. Café\n2. don't", { longestWord: 15 });
 * list.title; // "Week 3"
 * list.words; // ["cafe"]
 * list.leftOut[1]; // { line: 3, text: "2. don't", reason: "apostrophe" }
 * ```
 * @module
 */
import type { Alphabet } from "../../../wasm/alphabet.ts";
import { withoutAccents } from "../../rules/language.ts";
import { faultIn, isGarbled, isLetters, MAX_ENTRY_LENGTH } from "./entry.ts";
import { readList, type Report } from "./reader.ts";
import type { ReadOptions, Reason } from "./types.ts";

export { withoutAccents };
export * from "./types.ts";

export interface WordOptions extends ReadOptions {
  readonly longestWord: number;
  /** Unless given: a to z, with accents dropped, and no word of one letter. */
  readonly alphabet?: Alphabet;
}

export interface WordList extends Report {
  /** In the order given, each once. It may be empty. */
  readonly words: readonly string[];
}

/** The letters that an entry spells, or `undefined` if it has anything else. */
function spell(entry: string, alphabet: Alphabet | undefined): string | undefined {
  if (alphabet) {
    const word = alphabet.fold(entry);
    // Folding would pass off the letters of another encoding as plain ones.
    return alphabet.spells(word) && !(alphabet.foldAccents && isGarbled(entry)) ? word : undefined;
  }
  if (/^[a-zA-Z]+$/.test(entry)) return entry.toLowerCase();
  const word = isLetters(entry) && !isGarbled(entry) ? withoutAccents(entry) : "";
  return /^[a-z]+$/.test(word) ? word : undefined;
}

/** The words of a list's text. Throws a `WordListError` if it is no list. */
export function readWordList(source: string, options: WordOptions): WordList {
  const { alphabet, longestWord } = options;
  const words = new Set<string>();
  function add(written: string): Reason | undefined {
    if (written.length > MAX_ENTRY_LENGTH) return "too-long";
    const word = spell(written, alphabet);
    if (word === undefined) return faultIn(written);
    if (word.length < 2 && !alphabet) return "too-short";
    if (word.length > longestWord && [...word].length > longestWord) return "too-long";
    return words.size === words.add(word).size ? "repeat" : undefined;
  }
  // An alphabet may count the full stop of `etc.` as a letter.
  const isWord = (text: string): boolean =>
    isLetters(text) ||
    text.length <= MAX_ENTRY_LENGTH && /\p{L}/u.test(text) && alphabet?.spells(text) === true;
  const report = readList(source, { keepsNotes: false, isWord, add }, options);
  return { ...report, words: [...words] };
}
