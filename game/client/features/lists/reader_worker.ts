/** Reads and compiles one word list, off the main thread. */
import { loadEngine } from "../../../../wasm/engine.ts";
import { readEntries } from "../../../formats/word_list/entries.ts";
import { languageOf } from "../../../rules/language.ts";
import { isDealable } from "../../../rules/list_settings.ts";
import { lettersOf, MAX_ENTRIES } from "../../../rules/spelling_list.ts";
import { failureOf, type Reading, type ReadRequest } from "./reading.ts";

/** The share of the bar that reading takes; compiling has the rest. */
const READING_SHARE = 0.6;

async function read({ text, language, choices, engineUrl }: ReadRequest): Promise<Reading> {
  const onProgress = (done: number) =>
    postMessage({ status: "working", done: done * READING_SHARE } satisfies Reading);
  const list = readEntries(text, { language, choices, onProgress });
  const { entries } = list;
  if (entries.length <= MAX_ENTRIES) {
    return { status: "read", list: { ...list, size: entries.length } };
  }

  const words = new Set(entries.map(({ text }) => lettersOf(language, text)).filter(isDealable));
  const engine = await loadEngine(await (await fetch(engineUrl)).arrayBuffer());
  const file = engine.compile([...words], { alphabet: languageOf(language).alphabet }).toBytes();
  const compiled = btoa(Array.from(file, (byte) => String.fromCharCode(byte)).join(""));
  const first = entries.slice(0, MAX_ENTRIES);
  return { status: "read", list: { ...list, entries: first, size: words.size, compiled } };
}

addEventListener("message", async ({ data }: MessageEvent<ReadRequest>) => {
  postMessage(await read(data).catch(failureOf));
});
