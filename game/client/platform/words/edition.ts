import { signal } from "@preact/signals";
import { loadCore } from "../../../../wasm/core.ts";
import type { CoreEngine } from "../../../../wasm/types.ts";
import { editionFiles, readEditionFiles } from "../../../formats/edition_files.ts";
import { languageOf, LANGUAGES } from "../../../rules/language.ts";
import { currentEdition, type Edition, type EditionId } from "../../../rules/lexicon.ts";
import { editionOf, type Setup } from "../../../rules/session.ts";
import { assetUrl, failLoad, fetchAsset, fetchBytes } from "../assets.ts";
import { wordLanguage } from "./word_language.ts";

/** Bytes in each compiled dictionary, once unzipped, by its name. The bundler fills this in. */
declare const DICTIONARY_BYTES: Readonly<Record<string, number>>;

/** How much of the dictionary has arrived, from 0 to 1. */
export const loadProgress = signal(0);

const editions = new Map<string, Promise<Edition>>();

/**
 * Fetches an edition of the dictionary once. After a failure, the next call tries again. With no
 * `id` it is `loadPlayableEdition` of the player's language.
 */
export function loadEdition(id?: EditionId): Promise<Edition> {
  if (!id) return loadPlayableEdition(wordLanguage.peek());
  const key = editionFiles(id).words;
  const loading = editions.get(key) ??
    readEditionFiles(id, fetchEngine(), fetchWithProgress).catch((error: unknown) => {
      editions.delete(key);
      return failLoad(error);
    });
  editions.set(key, loading);
  return loading;
}

/** The newest words of `language` or, if they do not load, of a language that the device has. */
export async function loadPlayableEdition(language: string): Promise<Edition> {
  try {
    return await loadEdition(currentEdition(language));
  } catch (error) {
    for (const { code } of LANGUAGES) {
      const id = currentEdition(code);
      if (code !== language && await isOnDevice(id)) return await loadEdition(id);
    }
    throw error;
  }
}

async function isOnDevice(id: EditionId): Promise<boolean> {
  const name = editionFiles(id).words;
  try {
    const address = assetUrl("dictionary", name);
    return editions.has(name) || Boolean(await caches.match(address, { ignoreVary: true }));
  } catch {
    return false; // A page on plain HTTP has no caches, and a private window may refuse them.
  }
}

/** The words of a run. A game that has no use for words gets none, and so needs no dictionary. */
export async function loadEditionFor(setup: Setup): Promise<Edition> {
  if (setup.rules.takesOwnWords) return await loadEdition(editionOf(setup));
  const engine = await fetchEngine().catch(failLoad);
  const language = languageOf(setup.settings.language);
  const words = engine.compile([], { alphabet: language.alphabet });
  return { engine, language, words, slurs: new Set() };
}

export function hasDictionaryFile(name: string): boolean {
  return name in DICTIONARY_BYTES;
}

export async function fetchEngine(): Promise<CoreEngine> {
  return await loadCore(await fetchBytes("engine", "core.wasm"));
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
