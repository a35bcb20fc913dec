import type { Dictionary } from "../../../../wasm/types.ts";
import { editionFiles } from "../../../formats/edition_files.ts";
import { currentEdition } from "../../../rules/lexicon.ts";
import { fetchAsset, fetchBytes, loadOnce } from "../assets.ts";
import { hasDictionaryFile } from "./edition.ts";

/** A language's words with every search. This fetches the whole engine, where a game needs its core. */
export const loadSearches = loadOnce(async (language: string): Promise<Dictionary> => {
  const names = editionFiles(currentEdition(language));
  const [{ loadEngine }, wasm, file, commonest] = await Promise.all([
    import("../../../../wasm/engine.ts"),
    fetchBytes("engine", "engine.wasm"),
    fetchBytes("dictionary", names.words),
    fetchCommonest(names.commonest),
  ]);
  return (await loadEngine(wasm)).open(file, { language, commonest });
});

async function fetchCommonest(name: string): Promise<string[]> {
  if (!hasDictionaryFile(name)) return [];
  try {
    return (await (await fetchAsset("dictionary", name)).text()).split("\n");
  } catch {
    // Offline, suggestions go by the tiers alone.
    return [];
  }
}
