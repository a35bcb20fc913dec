import { existsSync } from "node:fs";
import { join } from "node:path";
import { editionFiles } from "../../game/formats/edition_files.ts";
import type { Language } from "../../game/rules/language.ts";
import { loadEngine } from "../../wasm/engine.ts";
import type { Dictionary, Engine } from "../../wasm/types.ts";
import type { Files } from "../files.ts";
import {
  editionNumbers,
  familiarWords,
  RANKED_WORDS,
  readCommonest,
  readEdition,
  readInherited,
} from "../lists/editions.ts";
import { indexLanguages, LANGUAGES_DIR, readLanguages } from "../lists/languages.ts";
import { wordList } from "../lists/word_file.ts";
import { runStep, type Step } from "./cache.ts";
import { engineStep } from "./engine.ts";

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
    return Object.assign({}, ...readLanguages().map((language) => filesOf(language, engine)));
  },
};

function filesOf(language: Language, engine: Engine): Files {
  const folder = join(LANGUAGES_DIR, language.code);
  const readCompiled = (edition: number, name: string) => {
    const path = join(folder, String(edition), name);
    return existsSync(path) ? Deno.readFileSync(path) : undefined;
  };
  const wordsOf = (edition: number) =>
    readCompiled(edition, "words.dawg") ?? compileLists(engine, language, edition);
  const newest = wordsOf(language.edition);

  const files: Files = {};
  for (const edition of editionNumbers(folder)) {
    const names = editionFiles({ language: language.code, edition });
    const isNewest = edition === language.edition;
    const words = files[names.words] = isNewest ? newest : wordsOf(edition);
    const withdrawn = isNewest
      ? []
      : withdrawnWords(engine.open(words), engine.open(newest), language);
    files[names.slurs] = wordList([...readInherited("slurs.txt", edition, folder), ...withdrawn])
      .join("\n");
    const spellings = readCompiled(edition, "spellings.dawg");
    if (spellings) files[names.spellings] = spellings;
    const commonest = readCommonest(edition, folder);
    if (commonest) files[names.commonest] = commonest.slice(0, RANKED_WORDS).join("\n");
  }
  return files;
}

/** Compiles an edition that is kept as text. */
function compileLists(engine: Engine, language: Language, edition: number): Uint8Array {
  const folder = join(LANGUAGES_DIR, language.code);
  const lists = readEdition(edition, folder);
  const { accepted, common, children, neverSuggest } = lists;
  const familiar = familiarWords(lists, edition, folder);
  const clean = wordList(accepted, neverSuggest);
  // The English dictionary was released as one in which CAFÉ is no word.
  const letters = language.code === "en" ? {} : language;
  return engine.compile(accepted, { ...letters, clean, common, familiar, children }).toBytes();
}

/** What an `older` edition would show, though the `newest` finds it unfit. */
function withdrawnWords(
  older: Dictionary,
  newest: Dictionary,
  { code, edition }: Language,
): string[] {
  const folder = join(LANGUAGES_DIR, code);
  const [wasClean, wasCommon, isClean] = [
    older.tier("clean"),
    older.tier("common"),
    newest.tier("clean"),
  ];
  return [
    ...readInherited("slurs.txt", edition, folder),
    ...newest.words().filter((word) => !isClean.has(word) && wasClean.has(word)),
    ...readInherited("adult.txt", edition, folder).filter((word) => wasCommon.has(word)),
  ];
}

/** Builds the engine and the dictionaries, if they are stale. */
export async function buildDictionary(): Promise<void> {
  indexLanguages();
  await runStep(engineStep);
  await runStep(dictionaryStep);
}

if (import.meta.main) await buildDictionary();
