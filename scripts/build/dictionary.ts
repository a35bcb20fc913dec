import { join } from "node:path";
import { editionFiles } from "../../game/formats/edition_files.ts";
import { loadEngine } from "../../wasm/engine.ts";
import { editionNumbers, readEdition, readSlurs } from "../lists/editions.ts";
import { indexLanguages } from "../lists/languages.ts";
import { runStep } from "./cache.ts";
import { engineStep } from "./engine.ts";
import type { Files, Step } from "./step.ts";

/** Compiles each edition of the word lists, with its tiers, to the files that `editionFiles` names. */
export const dictionaryStep: Step = {
  name: "dictionary",
  inputs: ["data/languages", "wasm", "scripts/lists/editions.ts", "scripts/build/dictionary.ts"],
  async make() {
    const wasmPath = join(await runStep(engineStep), "engine.wasm");
    const engine = await loadEngine(Deno.readFileSync(wasmPath));
    const files: Files = {};
    for (const edition of editionNumbers()) {
      const { accepted, common, children, neverSuggest } = readEdition(edition);
      const rude = new Set(neverSuggest);
      const clean = accepted.filter((word) => !rude.has(word));
      const english = engine.compile(accepted, { clean, common, children });
      const names = editionFiles({ language: "en", edition });
      files[names.words] = english.toBytes();
      files[names.slurs] = readSlurs(edition).join("\n");
    }
    return files;
  },
};

/** Builds the engine and the dictionaries, if they are stale. */
export async function buildDictionary(): Promise<void> {
  indexLanguages();
  await runStep(engineStep);
  await runStep(dictionaryStep);
}

if (import.meta.main) await buildDictionary();
