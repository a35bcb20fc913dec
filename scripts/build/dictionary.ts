import { existsSync } from "node:fs";
import { join } from "node:path";
import { editionFiles } from "../../game/formats/edition_files.ts";
import type { Language } from "../../game/rules/language.ts";
import { loadEngine } from "../../wasm/engine.ts";
import type { Engine } from "../../wasm/types.ts";
import type { Files } from "../files.ts";
import {
  editionNumbers,
  familiarWords,
  RANKED_WORDS,
  readAdult,
  readCommonest,
  readEdition,
  readFrequent,
  readSlurs,
  withdrawnWords,
} from "../lists/editions.ts";
import { indexLanguages, LANGUAGES_DIR, readLanguages } from "../lists/languages.ts";
import { amend } from "../lists/word_file.ts";
import { runStep } from "./cache.ts";
import { engineStep } from "./engine.ts";
import type { Step } from "./step.ts";

/** Each edition of each language, as the files that `editionFiles` names. */
export const dictionaryStep: Step = {
  name: "dictionary",
  inputs: [
    "data/languages",
    "wasm",
    "scripts/lists",
    "scripts/build/dictionary.ts",
    "game/formats/edition_files.ts",
  ],
  async make() {
    const wasmPath = join(await runStep(engineStep), "engine.wasm");
    const engine = await loadEngine(Deno.readFileSync(wasmPath));
    const files: Files = {};
    for (const language of readLanguages()) {
      const folder = join(LANGUAGES_DIR, language.code);
      const compiled = (edition: number, name: string) => {
        const path = join(folder, String(edition), name);
        return existsSync(path) ? Deno.readFileSync(path) : undefined;
      };
      const wordsOf = (edition: number) =>
        compiled(edition, "words.dawg") ?? compileLists(engine, language, edition);
      const newest = wordsOf(language.edition);
      for (const edition of editionNumbers(folder)) {
        const isNewest = edition === language.edition;
        const words = isNewest ? newest : wordsOf(edition);
        const withdrawn = isNewest ? [] : withdrawnWords(engine.open(words), {
          words: engine.open(newest),
          slurs: readSlurs(language.edition, folder),
          adult: readAdult(language.edition, folder),
        });
        const names = editionFiles({ language: language.code, edition });
        files[names.words] = words;
        files[names.slurs] = amend(readSlurs(edition, folder), withdrawn, []).join("\n");
        const spellings = compiled(edition, "spellings.dawg");
        if (spellings) files[names.spellings] = spellings;
        const commonest = readCommonest(edition, folder);
        if (commonest) files[names.commonest] = commonest.slice(0, RANKED_WORDS).join("\n");
      }
    }
    return files;
  },
};

/** Compiles an edition that is kept as text. */
function compileLists(engine: Engine, language: Language, edition: number): Uint8Array {
  const folder = join(LANGUAGES_DIR, language.code);
  const lists = readEdition(edition, folder);
  const { accepted, common, children, neverSuggest } = lists;
  const familiar = familiarWords(lists, readFrequent(edition, folder));
  const rude = new Set(neverSuggest);
  const clean = accepted.filter((word) => !rude.has(word));
  // The English dictionary was released as one in which CAFÉ is no word.
  const letters = language.code === "en" ? {} : language;
  return engine.compile(accepted, { ...letters, clean, common, familiar, children }).toBytes();
}

/** Builds the engine and the dictionaries, if they are stale. */
export async function buildDictionary(): Promise<void> {
  indexLanguages();
  await runStep(engineStep);
  await runStep(dictionaryStep);
}

if (import.meta.main) await buildDictionary();
