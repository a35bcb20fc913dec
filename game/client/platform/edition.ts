import { signal } from "@preact/signals";
import { loadEngine } from "../../../wasm/engine.ts";
import type { Engine } from "../../../wasm/types.ts";
import { CURRENT_EDITION, type Edition } from "../../rules/lexicon.ts";
import { fetchAsset } from "./assets.ts";

/** Bytes in the current edition's file, once unzipped. The bundler fills this in. */
declare const DICTIONARY_BYTES: number;

/** How much of the dictionary has arrived, from 0 to 1. */
export const loadProgress = signal(0);

const editions = new Map<number, Promise<Edition>>();

/** Fetches an edition of the dictionary once. After a failure, the next call tries again. */
export function loadEdition(edition: number = CURRENT_EDITION): Promise<Edition> {
  const loading = editions.get(edition) ?? fetchEdition(edition).catch((error: unknown) => {
    editions.delete(edition);
    throw error;
  });
  editions.set(edition, loading);
  return loading;
}

async function fetchEngine(): Promise<Engine> {
  const response = await fetchAsset("engine", "engine.wasm");
  return await loadEngine(new Uint8Array(await response.arrayBuffer()));
}

async function fetchEdition(edition: number): Promise<Edition> {
  const [engine, file] = await Promise.all([
    fetchEngine(),
    fetchAsset("dictionary", `english-${edition}.dawg`).then(readWithProgress),
  ]);
  return { engine, english: engine.open(file) };
}

async function readWithProgress({ body }: Response): Promise<Uint8Array> {
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      loadProgress.value = Math.min(1, (received += chunk.length) / DICTIONARY_BYTES);
      controller.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(body?.pipeThrough(counter)).arrayBuffer());
}
