import { useLayoutEffect, useState } from "preact/hooks";
import { assetUrl, startWorker } from "../../platform/assets.ts";
import type { Decoding, Failure, Reading, ReadList, ReadRequest } from "./reading.ts";

/** Wait for a pause in the typing. */
const TYPING_MS = 200;

const STARTING: Reading = { status: "working", done: 0 };
const NOT_LOADED: Failure = { status: "failed", fault: "not-loaded" };

/** How the reading stands, and the last list that was read. A change ends the work on the last. */
export function useReading(
  { text, language, choices }: Omit<ReadRequest, "engineUrl">,
): { reading: Reading; last: ReadList | undefined } {
  const [reading, setReading] = useState<Reading>(STARTING);
  const [last, setLast] = useState<ReadList>();
  useLayoutEffect(() => {
    let worker: Worker | undefined;
    function hear(reading: Reading): void {
      setReading(reading);
      if (reading.status !== "working") setLast("list" in reading ? reading.list : undefined);
    }
    hear(STARTING);
    const timer = setTimeout(() => {
      worker = startWorker("features/lists/reader_worker.ts");
      worker.onmessage = ({ data }: MessageEvent<Reading>) => hear(data);
      worker.onerror = () => hear(NOT_LOADED);
      const engineUrl = assetUrl("engine", "engine.wasm").href;
      worker.postMessage({ text, language, choices, engineUrl } satisfies ReadRequest);
    }, TYPING_MS);
    return () => {
      clearTimeout(timer);
      worker?.terminate();
    };
  }, [text, language, choices]);
  return { reading, last };
}

export function readFile(file: File): Promise<Decoding> {
  const worker = startWorker("features/lists/file_worker.ts");
  return new Promise<Decoding>((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<Decoding>) => resolve(data);
    worker.onerror = () => resolve(NOT_LOADED);
    worker.postMessage(file);
  }).finally(() => worker.terminate());
}
