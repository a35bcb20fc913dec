import type { Dictionary } from "../../../wasm/types.ts";
import { editionFiles } from "../../formats/edition_files.ts";
import { currentEdition } from "../../rules/lexicon.ts";
import { fetchAsset } from "./assets.ts";

const dictionaries = new Map<string, Promise<Dictionary>>();

/**
 * A language's words with every search. A game needs only the engine's core, so the whole engine is
 * fetched here, once. After a failure, the next call tries again.
 */
export function loadSearches(language: string): Promise<Dictionary> {
  const loading = dictionaries.get(language) ?? open(language).catch((error: unknown) => {
    dictionaries.delete(language);
    throw error;
  });
  dictionaries.set(language, loading);
  return loading;
}

async function open(language: string): Promise<Dictionary> {
  const bytesOf = async (step: string, name: string) =>
    (await fetchAsset(step, name)).arrayBuffer();
  const [{ loadEngine }, wasm, file] = await Promise.all([
    import("../../../wasm/engine.ts"),
    bytesOf("engine", "engine.wasm"),
    bytesOf("dictionary", editionFiles(currentEdition(language)).words),
  ]);
  return (await loadEngine(wasm)).open(file);
}
