/** The page's side of the workers that read lists. */
import { useLayoutEffect, useState } from "preact/hooks";
import { editionFiles } from "../../../formats/edition_files.ts";
import { DOCUMENT_LIMITS } from "../../../formats/word_list/types.ts";
import { isLanguage } from "../../../rules/language.ts";
import { currentEdition } from "../../../rules/lexicon.ts";
import { assetUrl, startWorker } from "../../platform/assets.ts";
import { wordLanguage } from "../../platform/words/word_language.ts";
import type { Decoding, Failure, Reading, ReadList, ReadRequest } from "./reading.ts";

/** Wait for a pause in the typing. */
const TYPING_MS = 200;

const STARTING: Reading = { status: "working", done: 0 };
const NOT_LOADED: Failure = { status: "failed", fault: "not-loaded" };
const TOO_SLOW: Failure = { status: "failed", fault: "too-slow" };

type Source = Pick<ReadRequest, "text" | "language" | "choices">;

/** Reads `source` in a worker, and tells `hear` how that stands. Returns a function that ends it. */
function startReading(
  { text, language, choices }: Source,
  hear: (reading: Reading) => void,
): () => void {
  const worker = startWorker("features/lists/reader_worker.ts");
  worker.onmessage = ({ data }: MessageEvent<Reading>) => hear(data);
  worker.onerror = () => hear(NOT_LOADED);
  const known = isLanguage(language) ? language : wordLanguage.peek();
  const url = assetUrl("dictionary", editionFiles(currentEdition(known)).words).href;
  const engineUrl = assetUrl("engine", "engine.wasm").href;
  const dictionary = { language: known, url };
  worker.postMessage({ text, language, choices, engineUrl, dictionary } satisfies ReadRequest);
  return () => worker.terminate();
}

/**
 * How the reading stands, and the last list that was read. A change ends the work on the last.
 * `onReread` is told of each list but the first, with the one before it.
 */
export function useReading(
  { text, language, choices }: Source,
  onReread?: (before: ReadList, after: ReadList) => void,
): { reading: Reading; last: ReadList | undefined } {
  const [reading, setReading] = useState<Reading>(STARTING);
  const [last, setLast] = useState<ReadList>();
  useLayoutEffect(() => {
    let stop: (() => void) | undefined;
    function hear(reading: Reading): void {
      if (last && "list" in reading) onReread?.(last, reading.list);
      setReading(reading);
      if (reading.status !== "working") setLast("list" in reading ? reading.list : undefined);
    }
    hear(STARTING);
    const timer = setTimeout(
      () => stop = startReading({ text, language, choices }, hear),
      TYPING_MS,
    );
    return () => {
      clearTimeout(timer);
      stop?.();
    };
  }, [text, language, choices]);
  return { reading, last };
}

/** The text of a text, Word, Excel or PDF file. */
export function readFile(file: File): Promise<Decoding> {
  const worker = startWorker("features/lists/file_worker.ts");
  let timer: ReturnType<typeof setTimeout> | undefined;
  return new Promise<Decoding>((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<Decoding | { status: "opening" }>) => {
      if (data.status === "opening") {
        timer = setTimeout(() => resolve(TOO_SLOW), DOCUMENT_LIMITS.seconds * 1000);
      } else if (data.status) resolve(data); // PDF.js greets the page too, with no status.
    };
    worker.onerror = () => resolve(NOT_LOADED);
    worker.postMessage(file);
  }).finally(() => {
    clearTimeout(timer);
    worker.terminate();
  });
}
