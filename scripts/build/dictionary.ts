import { join } from "node:path";
import { loadEngine } from "../../wasm/engine.ts";
import { editionNumbers, readEdition } from "../lists/editions.ts";
import { runStep } from "./cache.ts";
import { engineStep } from "./engine.ts";
import type { Files, Step } from "./step.ts";

/** Compiles each edition of the word lists, with its tiers, to `english-<edition>.dawg`. */
export const dictionaryStep: Step = {
  name: "dictionary",
  inputs: ["data/words", "wasm", "scripts/lists/editions.ts", "scripts/build/dictionary.ts"],
  async make() {
    const wasmPath = join(await runStep(engineStep), "engine.wasm");
    const engine = await loadEngine(Deno.readFileSync(wasmPath));
    const files: Files = {};
    for (const edition of editionNumbers()) {
      const { accepted, common, children, neverSuggest } = readEdition(edition);
      const rude = new Set(neverSuggest);
      const clean = accepted.filter((word) => !rude.has(word));
      const english = engine.compile(accepted, { clean, common, children });
      files[`english-${edition}.dawg`] = english.toBytes();
    }
    return files;
  },
};

/** Builds the engine and the English dictionary, if they are stale. */
export async function buildDictionary(): Promise<void> {
  await runStep(engineStep);
  await runStep(dictionaryStep);
}

if (import.meta.main) await buildDictionary();
