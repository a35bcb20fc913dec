/** Reads and compiles one word list, off the main thread. */
import { loadEngine } from "../../../../wasm/engine.ts";
import { checkListSize, readWordList } from "../../../formats/word_list/mod.ts";
import { LONGEST_WORD } from "../../../rules/letters.ts";
import { MAX_OWN_WORDS } from "../../../rules/settings.ts";
import { messageOf } from "../../ui/wording.ts";
import type { Reading, ReadList, ReadRequest } from "./reading.ts";

/** The share of the bar that reading takes; compiling has the rest. */
const READING_SHARE = 0.6;

function report(reading: Reading): void {
  postMessage(reading);
}

async function read({ source, columns, engineUrl }: ReadRequest): Promise<ReadList> {
  if (source instanceof File) checkListSize(source.size);
  const content = source instanceof File ? new Uint8Array(await source.arrayBuffer()) : source;
  const list = readWordList(content, {
    longestWord: LONGEST_WORD,
    columns,
    onProgress: (done) =>
      report({ status: "working", step: "Reading", done: done * READING_SHARE }),
  });
  const size = list.words.length;
  if (size <= MAX_OWN_WORDS) return { ...list, size };
  report({ status: "working", step: "Compiling", done: READING_SHARE });
  const engine = await loadEngine(await (await fetch(engineUrl)).arrayBuffer());
  const file = engine.compile(list.words).toBytes();
  const compiled = btoa(Array.from(file, (byte) => String.fromCharCode(byte)).join(""));
  return { ...list, words: list.words.slice(0, MAX_OWN_WORDS), size, compiled };
}

addEventListener("message", ({ data }: MessageEvent<ReadRequest>) => {
  read(data).then(
    (list) => report({ status: "read", list }),
    (error) => report({ status: "failed", message: messageOf(error) }),
  );
});
