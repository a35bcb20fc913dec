/** Reads and compiles one word list, off the main thread. */
import { loadEngine } from "../../../../wasm/engine.ts";
import { type EntryList, readEntries } from "../../../formats/word_list/entries.ts";
import {
  type Choices,
  type IsKnown,
  WordListError,
  type WordListFault,
} from "../../../formats/word_list/types.ts";
import { isLanguage, languageOf } from "../../../rules/language.ts";
import { isDealable } from "../../../rules/list_settings.ts";
import { type Entry, lettersOf, MAX_ENTRIES } from "../../../rules/spelling_list.ts";

export interface ReadRequest {
  readonly text: string;
  readonly language: string;
  readonly choices: Choices;
  readonly notes: readonly Entry[];
  readonly engineUrl: string;
  /** The words of `language` or, if it has none, of the one that its clues may be in. */
  readonly dictionary: { readonly language: string; readonly url: string };
}

export interface ReadList extends EntryList {
  /** How many entries were taken. Of a list that had to be compiled, `entries` has only the first. */
  readonly size: number;
  /** The compiled dictionary in base64, if the list is too long to keep as text. */
  readonly compiled?: string;
  /** The words that have notes, are no longer in the list, and were not misspelled. */
  readonly removed: readonly string[];
}

export type Fault =
  | WordListFault
  | "unreadable"
  | "not-loaded"
  | "too-slow"
  | "too-long-without-tiles";

export interface Reading {
  /** From 0 to 1, until there is a list or a fault. */
  readonly done?: number;
  readonly list?: ReadList;
  readonly fault?: Fault;
}

/** The share of the bar that reading takes; compiling has the rest. */
const READING_SHARE = 0.6;

async function fetchBytes(url: string): Promise<Uint8Array> {
  return new Uint8Array(await (await fetch(url)).arrayBuffer());
}

async function fetchDictionary({ engineUrl, dictionary }: ReadRequest): Promise<IsKnown> {
  const [engine, file] = await Promise.all([
    fetchBytes(engineUrl).then(loadEngine),
    fetchBytes(dictionary.url),
  ]);
  const words = engine.open(file);
  return (word) => words.has(lettersOf(dictionary.language, word));
}

function readList(request: ReadRequest, has: IsKnown | undefined): ReadList {
  const { text, language, choices, notes } = request;
  const known = isLanguage(language) ? { isKnown: has } : { isTranslation: has };
  const onProgress = (done: number) => postMessage({ done: done * READING_SHARE });
  const list = readEntries(text, { language, choices, onProgress, ...known });
  const present = new Set(list.entries.slice(0, MAX_ENTRIES).map(({ text }) => text));
  const removed = notes.map(({ text }) => text).filter((text) =>
    !present.has(text) && known.isKnown?.(text)
  );
  return { ...list, size: list.entries.length, removed };
}

async function read(request: ReadRequest): Promise<Reading> {
  const { language, engineUrl } = request;
  // Few lists need the dictionary, so it is fetched only if a first reading asks for it.
  let isAsked = false;
  let list = readList(request, () => isAsked = true);
  // Offline, the list's own shape must do.
  if (isAsked) list = readList(request, await fetchDictionary(request).catch(() => undefined));
  if (list.size <= MAX_ENTRIES) return { list };
  if (!isLanguage(language)) return { fault: "too-long-without-tiles" };

  const words = new Set(
    list.entries.map(({ text }) => lettersOf(language, text)).filter(isDealable),
  );
  const engine = await loadEngine(await fetchBytes(engineUrl));
  const file = engine.compile([...words], { alphabet: languageOf(language).alphabet }).toBytes();
  const compiled = btoa(Array.from(file, (byte) => String.fromCharCode(byte)).join(""));
  return {
    list: { ...list, entries: list.entries.slice(0, MAX_ENTRIES), size: words.size, compiled },
  };
}

addEventListener("message", async ({ data }: MessageEvent<ReadRequest>) => {
  const failure = (error: unknown) => ({
    fault: error instanceof WordListError ? error.code : "unreadable",
  });
  postMessage(await read(data).catch(failure));
});
