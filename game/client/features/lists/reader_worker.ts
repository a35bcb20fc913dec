/** Reads and compiles one word list, off the main thread. */
import { loadEngine } from "../../../../wasm/engine.ts";
import type { Engine } from "../../../../wasm/types.ts";
import { type EntryList, readEntries } from "../../../formats/word_list/entries.ts";
import { isLanguage, languageOf } from "../../../rules/language.ts";
import { isDealable } from "../../../rules/list_settings.ts";
import { lettersOf, MAX_ENTRIES } from "../../../rules/spelling_list.ts";
import { failureOf, type Reading, type ReadRequest } from "./reading.ts";

/** The share of the bar that reading takes; compiling has the rest. */
const READING_SHARE = 0.6;

async function fetchBytes(url: string): Promise<Uint8Array> {
  return new Uint8Array(await (await fetch(url)).arrayBuffer());
}

async function fetchEngine({ engineUrl }: ReadRequest): Promise<Engine> {
  return await loadEngine(await fetchBytes(engineUrl));
}

/** Few lists need the dictionary, so it is fetched only if a first reading asks for it. */
async function readList(request: ReadRequest): Promise<EntryList> {
  const { text, language, choices, dictionary } = request;
  const onProgress = (done: number) =>
    postMessage({ status: "working", done: done * READING_SHARE } satisfies Reading);
  const readWith = (has?: (word: string) => boolean) =>
    readEntries(text, {
      language,
      choices,
      onProgress,
      ...dictionary.language === language ? { isKnown: has } : { isTranslation: has },
    });
  let isAsked = false;
  const list = readWith(() => isAsked = true);
  if (!isAsked) return list;
  const words = await Promise.all([fetchEngine(request), fetchBytes(dictionary.url)])
    .then(([engine, file]) => engine.open(file))
    // Offline, the list's own shape must do.
    .catch(() => undefined);
  return readWith(words && ((word) => words.has(lettersOf(dictionary.language, word))));
}

async function read(request: ReadRequest): Promise<Reading> {
  const { language } = request;
  const list = await readList(request);
  const { entries } = list;
  if (entries.length <= MAX_ENTRIES) {
    return { status: "read", list: { ...list, size: entries.length } };
  }
  if (!isLanguage(language)) return { status: "failed", fault: "too-long-without-tiles" };

  const words = new Set(entries.map(({ text }) => lettersOf(language, text)).filter(isDealable));
  const engine = await fetchEngine(request);
  const file = engine.compile([...words], { alphabet: languageOf(language).alphabet }).toBytes();
  const compiled = btoa(Array.from(file, (byte) => String.fromCharCode(byte)).join(""));
  const first = entries.slice(0, MAX_ENTRIES);
  return { status: "read", list: { ...list, entries: first, size: words.size, compiled } };
}

addEventListener("message", async ({ data }: MessageEvent<ReadRequest>) => {
  postMessage(await read(data).catch(failureOf));
});
