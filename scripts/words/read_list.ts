import { Worker } from "node:worker_threads";
import {
  DOCUMENT_LIMITS,
  type IsKnown,
  LIMITS,
  type Limits,
  readWordList,
  type WordList,
} from "../../game/formats/word_list/mod.ts";
import { DEFAULT_LANGUAGE, fold, languageOf } from "../../game/rules/language.ts";
import { createAlphabet } from "../../wasm/alphabet.ts";
import { MAX_ALPHABET, MAX_LENGTH, MAX_WORDS } from "../../wasm/limits.ts";
import type { AlphabetOptions } from "../../wasm/types.ts";
import { openBuiltIn } from "./choose_dictionary.ts";
import type { Message } from "./read_list_worker.ts";
import { readBytes } from "./input.ts";
import { reportList } from "./report.ts";

/** A list with an alphabet may be a whole language. Polish is 60 MB. */
const LANGUAGE_LIMITS: Limits = { megabytes: 128, entries: MAX_WORDS };

/** What `auto` takes for a letter. Dictionaries have such entries as aujourd'hui and etc. */
const LETTER = /[\p{L}\p{M}'’.·-]/u;

export interface ListOptions extends AlphabetOptions {
  readonly columns?: readonly number[];
  /** A built-in one. Without it, a list in a to z is taken to be English. */
  readonly language?: string;
}

/** A list, and the letters of its words if it was read with an alphabet. */
export type List = WordList & { readonly alphabet?: string };

const hasAlphabet = ({ alphabet, foldAccents }: ListOptions): boolean =>
  alphabet !== undefined || foldAccents === true;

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

function readText(text: string, options: ListOptions, isKnown?: IsKnown): List {
  const { columns, foldAccents } = options;
  const shared = { longestWord: MAX_LENGTH, choices: { wordColumns: columns }, isKnown };
  if (!hasAlphabet(options)) return readWordList(text, shared);
  const isAuto = options.alphabet === "auto";
  const alphabet = createAlphabet(isAuto ? { alphabet: lettersIn(text), foldAccents } : options);
  const list = readWordList(text, { ...shared, alphabet, limits: LANGUAGE_LIMITS });
  // Titles and other columns may have letters that no word has.
  const isAll = !list.table && list.leftOut.every(({ reason }) => reason === "repeat");
  const letters = isAuto && !isAll ? lettersIn(list.words.join("\n")) : alphabet.letters.join("");
  return { ...list, alphabet: letters };
}

/** As in the editor, the dictionary settles columns and endings. Few lists need it to be opened. */
async function readAsking(text: string, options: ListOptions): Promise<List> {
  if (hasAlphabet(options) && options.language === undefined) return readText(text, options);
  const language = languageOf(options.language ?? DEFAULT_LANGUAGE);
  let isAsked = false;
  const list = readText(text, options, () => isAsked = true);
  if (!isAsked) return list;
  const { has } = await openBuiltIn({ language: language.code });
  return readText(text, options, (word) => has(fold(language, word)));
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
  const { megabytes } = LANGUAGE_LIMITS;
  const bytes = hasAlphabet(options)
    ? readBytes(path, megabytes, "Split it into smaller lists.")
    : readBytes(path, LIMITS.megabytes, `With --alphabet, a list may have ${megabytes} MB.`);
  const list = await readAsking(await decode(bytes), options);
  reportList(list, hasAlphabet(options));
  if (list.words.length === 0) throw new Error(`There are no words in ${path}.`);
  return list;
}
