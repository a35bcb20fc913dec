import { isUtf8 } from "node:buffer";
import { decodeFile } from "../../game/formats/word_list/decode.ts";
import {
  type LeftOut,
  MAX_BYTES,
  readWordList,
  type Reason,
  type WordList,
} from "../../game/formats/word_list/mod.ts";
import { type Alphabet, createAlphabet } from "../../wasm/alphabet.ts";
import { MAX_ALPHABET, MAX_LENGTH, MAX_UNFOLDED_LENGTH, MAX_WORDS } from "../../wasm/limits.ts";
import type { AlphabetOptions } from "../../wasm/types.ts";
import { MEGABYTE, readBytes, sizeLimit } from "./input.ts";
import { reportList } from "./report.ts";

/** For a list with a word on each line, which needs none of the reader's guesses. Polish is 60 MB. */
const MAX_PLAIN_MEGABYTES = 128;
const MAX_QUOTE_LENGTH = 80;

/** What `auto` takes for a letter. Dictionaries have such entries as aujourd'hui and etc. */
const LETTER = /[\p{L}\p{M}'’.·-]/u;

export interface ListOptions extends AlphabetOptions {
  readonly columns?: readonly number[];
}

/** A list, and the letters of its words if it was read with an alphabet. */
export type List = WordList & { readonly alphabet?: string };

function countOf(pattern: RegExp, text: string): number {
  let count = 0;
  while (pattern.test(text)) count++;
  return count;
}

/** Whether all but one line in a hundred are single entries. */
function isPlain(text: string): boolean {
  const lines = countOf(/\n/g, text);
  if (lines > MAX_WORDS) {
    throw new Error(`A list has at most ${MAX_WORDS.toLocaleString("en")} lines.`);
  }
  return !/\0|\r(?!\n)/.test(text) && countOf(/[ \t,;"|][^\n]*/g, text) <= lines / 100;
}

/** The letters in `text`, in the order of their code points. */
function lettersIn(text: string): string {
  const lower = text.includes("ı") ? text.toLocaleLowerCase("tr") : text.toLowerCase();
  const isSeen = new Uint8Array(0x110000);
  // In pieces, because normalising a long run of accents takes quadratic time.
  for (const [piece] of lower.matchAll(/[^]{1,200}\p{M}{0,8}/gu)) {
    const composed = piece.normalize();
    for (let at = 0; at < composed.length; at++) isSeen[composed.codePointAt(at) ?? 0] = 1;
  }
  const letters: string[] = [];
  isSeen.forEach((seen, code) => {
    if (seen && LETTER.test(String.fromCodePoint(code))) letters.push(String.fromCodePoint(code));
  });
  if (letters.length <= MAX_ALPHABET) return letters.join("") || "a";
  throw new Error(
    `The list has ${letters.length} different letters, and an alphabet has at most ${MAX_ALPHABET}. ` +
      "Name them with --alphabet LETTERS, and add --fold-accents to merge the rest.",
  );
}

/** Reads a word from each line. Unlike a school list, a dictionary may have words of one letter. */
function readPlain(text: string, alphabet: Alphabet): WordList {
  const words = new Set<string>();
  const leftOut: LeftOut[] = [];

  function take(entry: string): Reason | undefined {
    if (entry.length > MAX_UNFOLDED_LENGTH) return "too-long";
    const word = alphabet.fold(entry);
    if (!alphabet.spells(word)) {
      return /\s/.test(word) ? "several-words" : /\P{L}/u.test(word) ? "symbol" : "other-script";
    }
    if (word.length > MAX_LENGTH && [...word].length > MAX_LENGTH) return "too-long";
    return words.size === words.add(word).size ? "repeat" : undefined;
  }

  text.split("\n").forEach((line, index) => {
    const entry = line.trim();
    const reason = entry && take(entry);
    if (reason) leftOut.push({ line: index + 1, text: entry.slice(0, MAX_QUOTE_LENGTH), reason });
  });
  return { words: [...words], leftOut, title: undefined, table: undefined };
}

function readInAlphabet(bytes: Uint8Array, options: ListOptions): List {
  const { columns = [], foldAccents } = options;
  const isAuto = options.alphabet === "auto";
  const isText = isUtf8(bytes) && !bytes.includes(0);
  const text = isText ? new TextDecoder().decode(bytes) : decodeFile(bytes);
  const alphabet = createAlphabet(isAuto ? { alphabet: lettersIn(text), foldAccents } : options);
  if (columns.length === 0 && isPlain(text)) {
    return { ...readPlain(text, alphabet), alphabet: alphabet.letters.join("") };
  }
  const list = readWordList(text, { longestWord: MAX_LENGTH, columns, alphabet });
  // Titles and other columns may have letters that no word has.
  return {
    ...list,
    alphabet: isAuto ? lettersIn(list.words.join("\n")) : alphabet.letters.join(""),
  };
}

/** Reads a user's word list, and reports on standard error what was taken and what was not. */
export function readList(path: string, options: ListOptions = {}): List {
  const hasAlphabet = options.alphabet !== undefined || options.foldAccents === true;
  const checkSize = hasAlphabet
    ? sizeLimit(MAX_PLAIN_MEGABYTES, "This list", "Split it into smaller lists.")
    : sizeLimit(
      MAX_BYTES / MEGABYTE,
      "This list",
      `With --alphabet, a list of one word a line may have ${MAX_PLAIN_MEGABYTES} MB.`,
    );
  const bytes = readBytes(path, checkSize);
  const list = hasAlphabet
    ? readInAlphabet(bytes, options)
    : readWordList(bytes, { longestWord: MAX_LENGTH, columns: options.columns });
  reportList(list, hasAlphabet);
  if (list.words.length === 0) throw new Error(`There are no words in ${path}.`);
  return list;
}
