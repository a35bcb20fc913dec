import type { Dictionary } from "../../../../wasm/types.ts";
import { editionFiles } from "../../../formats/edition_files.ts";
import { currentEdition } from "../../../rules/lexicon.ts";
import { fetchAsset } from "../assets.ts";
import { hasDictionaryFile } from "./edition.ts";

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
  const names = editionFiles(currentEdition(language));
  const bytesOf = async (step: string, name: string) =>
    (await fetchAsset(step, name)).arrayBuffer();
  const [{ loadEngine }, wasm, file, commonest] = await Promise.all([
    import("../../../../wasm/engine.ts"),
    bytesOf("engine", "engine.wasm"),
    bytesOf("dictionary", names.words),
    fetchCommonest(names.commonest),
  ]);
  return (await loadEngine(wasm)).open(file, { language, commonest });
}

async function fetchCommonest(name: string): Promise<string[]> {
  if (!hasDictionaryFile(name)) return [];
  try {
    return (await (await fetchAsset("dictionary", name)).text()).split("\n");
  } catch {
    // Offline, suggestions go by the tiers alone.
    return [];
  }
}
