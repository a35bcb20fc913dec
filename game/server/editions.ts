import { join } from "node:path";
import { loadEngine } from "../../wasm/engine.ts";
import type { Edition } from "../rules/lexicon.ts";

export type Editions = (edition: number) => Promise<Edition>;

/** Loads, when first asked, the very engine and word lists that the page is given. */
export function editionsIn(distDir: string): Editions {
  const loaded = new Map<number, Promise<Edition>>();

  async function readAsset(step: string, file: string): Promise<Uint8Array> {
    const assets = join(distDir, "assets");
    const folders = await Array.fromAsync(Deno.readDir(assets));
    const folder = folders.find(({ name, isDirectory }) =>
      isDirectory && name.startsWith(`${step}-`)
    );
    if (!folder) throw new Error(`${assets} has no ${step}. Run \`deno task build\`.`);
    return await Deno.readFile(join(assets, folder.name, file));
  }

  async function load(edition: number): Promise<Edition> {
    try {
      const engine = await loadEngine(await readAsset("engine", "engine.wasm"));
      const english = engine.open(await readAsset("dictionary", `english-${edition}.dawg`));
      return { engine, english };
    } catch (error) {
      // A build may be under way, so the next request tries again.
      loaded.delete(edition);
      throw error;
    }
  }

  return (edition) => {
    const loading = loaded.get(edition) ?? load(edition);
    loaded.set(edition, loading);
    return loading;
  };
}
