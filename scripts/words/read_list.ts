import { Worker } from "node:worker_threads";
import {
  DOCUMENT_LIMITS,
  LIMITS,
  type Limits,
  readWordList,
  type WordList,
} from "../../game/formats/word_list/mod.ts";
import { createAlphabet } from "../../wasm/alphabet.ts";
import { MAX_ALPHABET, MAX_LENGTH, MAX_WORDS } from "../../wasm/limits.ts";
import type { AlphabetOptions } from "../../wasm/types.ts";
import type { Message } from "./read_list_worker.ts";
import { readBytes, sizeLimit } from "./input.ts";
import { reportList } from "./report.ts";

/** A list with an alphabet may be a whole language. Polish is 60 MB. */
const LANGUAGE_LIMITS: Limits = { megabytes: 128, entries: MAX_WORDS };

/** What `auto` takes for a letter. Dictionaries have such entries as aujourd'hui and etc. */
const LETTER = /[\p{L}\p{M}'’.·-]/u;

export interface ListOptions extends AlphabetOptions {
  readonly columns?: readonly number[];
}

/** A list, and the letters of its words if it was read with an alphabet. */
export type List = WordList & { readonly alphabet?: string };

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

function readInAlphabet(text: string, options: ListOptions): List {
  const { columns, foldAccents } = options;
  const isAuto = options.alphabet === "auto";
  const alphabet = createAlphabet(isAuto ? { alphabet: lettersIn(text), foldAccents } : options);
  const list = readWordList(text, {
    longestWord: MAX_LENGTH,
    alphabet,
    choices: { wordColumns: columns },
    limits: LANGUAGE_LIMITS,
  });
  // Titles and other columns may have letters that no word has.
  const isAll = !list.table && list.leftOut.every(({ reason }) => reason === "repeat");
  const letters = isAuto && !isAll ? lettersIn(list.words.join("\n")) : alphabet.letters.join("");
  return { ...list, alphabet: letters };
}

/** The text of a text, Word, Excel or PDF file. */
function decode(bytes: Uint8Array): Promise<string> {
  const { seconds } = DOCUMENT_LIMITS;
  const tooSlow = `This file took more than the limit of ${seconds} seconds to open. ` +
    "Copy the list into a file of its own.";
  const worker = new Worker(new URL("./read_list_worker.ts", import.meta.url), {
    workerData: bytes,
  });
  let timer: ReturnType<typeof setTimeout> | undefined;
  return new Promise<string>((resolve, reject) => {
    worker.on("error", reject).on("message", (message: Message) => {
      if (message.status === "decoded") resolve(message.text);
      else if (message.status === "failed") reject(new Error(message.message));
      else timer = setTimeout(() => reject(new Error(tooSlow)), seconds * 1000);
    });
  }).finally(() => {
    clearTimeout(timer);
    void worker.terminate();
  });
}

/** Reads a user's word list, and reports on standard error what was taken and what was not. */
export async function readList(path: string, options: ListOptions = {}): Promise<List> {
  const hasAlphabet = options.alphabet !== undefined || options.foldAccents === true;
  const checkSize = hasAlphabet
    ? sizeLimit(LANGUAGE_LIMITS.megabytes, "This list", "Split it into smaller lists.")
    : sizeLimit(
      LIMITS.megabytes,
      "This list",
      `With --alphabet, a list may have ${LANGUAGE_LIMITS.megabytes} MB.`,
    );
  const text = await decode(readBytes(path, checkSize));
  const list = hasAlphabet
    ? readInAlphabet(text, options)
    : readWordList(text, { longestWord: MAX_LENGTH, choices: { wordColumns: options.columns } });
  reportList(list, hasAlphabet);
  if (list.words.length === 0) throw new Error(`There are no words in ${path}.`);
  return list;
}
