import { signal } from "@preact/signals";
import { loadEngine } from "../../../wasm/engine.ts";
import type { Dictionary, Engine } from "../../../wasm/types.ts";
import { editionFiles, readEditionFiles } from "../../formats/edition_files.ts";
import { currentEdition, type Edition, type EditionId } from "../../rules/lexicon.ts";
import { fetchAsset } from "./assets.ts";
import { wordLanguage } from "./word_language.ts";

/** Bytes in each compiled dictionary, once unzipped, by its name. The bundler fills this in. */
declare const DICTIONARY_BYTES: Readonly<Record<string, number>>;

/** How much of the dictionary has arrived, from 0 to 1. */
export const loadProgress = signal(0);

const editions = new Map<string, Promise<Edition>>();

/** Fetches an edition of the dictionary once. After a failure, the next call tries again. */
export function loadEdition(id: EditionId = currentEdition(wordLanguage.peek())): Promise<Edition> {
  const key = editionFiles(id).words;
  const loading = editions.get(key) ??
    readEditionFiles(id, fetchEngine(), fetchWithProgress).catch((error: unknown) => {
      editions.delete(key);
      throw error;
    });
  editions.set(key, loading);
  return loading;
}

export function hasDictionaryFile(name: string): boolean {
  return name in DICTIONARY_BYTES;
}

export async function loadDictionaryFile(name: string): Promise<Dictionary> {
  const [engine, file] = await Promise.all([fetchEngine(), fetchAsset("dictionary", name)]);
  return engine.open(new Uint8Array(await file.arrayBuffer()));
}

async function fetchEngine(): Promise<Engine> {
  const response = await fetchAsset("engine", "engine.wasm");
  return await loadEngine(new Uint8Array(await response.arrayBuffer()));
}

async function fetchWithProgress(name: string): Promise<Uint8Array> {
  const { body } = await fetchAsset("dictionary", name);
  const size = DICTIONARY_BYTES[name];
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      if (size) loadProgress.value = Math.min(1, (received += chunk.length) / size);
      controller.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(body?.pipeThrough(counter)).arrayBuffer());
}
