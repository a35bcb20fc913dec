import { useLayoutEffect, useState } from "preact/hooks";
import { assetUrl, startWorker } from "../../platform/assets.ts";
import type { Reading, ReadRequest } from "./reading.ts";

/** Wait for a pause in the typing. */
const TYPING_MS = 200;

const STARTING: Reading = { status: "working", step: "Reading", done: 0 };

/** How the reading of `source` stands. A new source ends the work on the last. */
export function useReading(
  source: ReadRequest["source"],
  columns: ReadRequest["columns"],
): Reading {
  const [reading, setReading] = useState<Reading>(STARTING);
  useLayoutEffect(() => {
    let worker: Worker | undefined;
    setReading(STARTING);
    const timer = setTimeout(() => {
      worker = startWorker("features/lists/reader_worker.ts");
      worker.onmessage = ({ data }: MessageEvent<Reading>) => setReading(data);
      worker.onerror = () =>
        setReading({
          status: "failed",
          message: "The list reader did not load. Check the connection.",
        });
      const engineUrl = assetUrl("engine", "engine.wasm").href;
      worker.postMessage({ source, columns, engineUrl } satisfies ReadRequest);
    }, TYPING_MS);
    return () => {
      clearTimeout(timer);
      worker?.terminate();
    };
  }, [source, columns]);
  return reading;
}
