import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { loadEngine } from "../../wasm/engine.ts";
import { editionFiles, readEditionFiles } from "../formats/edition_files.ts";
import type { Edition, EditionId } from "../rules/lexicon.ts";

export type Editions = (id: EditionId) => Promise<Edition>;

const USED_TIERS = ["clean", "common", "familiar", "children"] as const;

/** Loads, when first asked, the very engine and word lists that the page is given. */
export function editionsIn(distDir: string): Editions {
  const loaded = new Map<string, Promise<Edition>>();
  // A name is screened in every language. Opening them all at once would hold the server.
  let last: Promise<unknown> = Promise.resolve();

  async function readAsset(step: string, file: string): Promise<Uint8Array> {
    const assets = join(distDir, "assets");
    const folders = await Array.fromAsync(Deno.readDir(assets));
    const folder = folders.find(({ name, isDirectory }) =>
      isDirectory && name.startsWith(`${step}-`)
    );
    if (!folder) throw new Error(`${assets} has no ${step}. Run \`deno task build\`.`);
    return await Deno.readFile(join(assets, folder.name, file));
  }

  async function load(id: EditionId, key: string): Promise<Edition> {
    try {
      const engine = await loadEngine(await readAsset("engine", "engine.wasm"));
      const edition = await readEditionFiles(id, engine, (name) => readAsset("dictionary", name));
      for (const tier of USED_TIERS) {
        await nextTurn();
        edition.words.tier(tier);
      }
      return edition;
    } catch (error) {
      // A build may be under way, so the next request tries again.
      loaded.delete(key);
      throw error;
    }
  }

  return (id) => {
    const key = editionFiles(id).words;
    const loading = loaded.get(key) ?? last.then(() => load(id, key));
    if (!loaded.has(key)) last = loading.catch(() => {});
    loaded.set(key, loading);
    return loading;
  };
}
