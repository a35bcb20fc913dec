import { join } from "node:path";
import { openEngine } from "../../wasm/mod.ts";
import { type Files, writeFiles } from "../files.ts";
import { userPath } from "../paths.ts";
import { parseFlags, runMain } from "../run_main.ts";
import { deriveSecondEdition } from "./by_frequency.ts";
import { deriveLists } from "./derive.ts";
import { deriveEdition, readIngredients } from "./derived/edition.ts";
import { nestingFault } from "./editions.ts";
import { deriveGlossary } from "./glossary/derive.ts";
import { DEFINITIONS_DIR } from "./glossary/files.ts";
import { FREEDICT_DIR } from "./glossary/freedict.ts";
import { indexLanguages, LANGUAGES_DIR } from "./languages.ts";
import { SCOWL_DIR } from "./scowl.ts";
import { readFrequencies } from "./wordfreq.ts";

const HELP = `Usage: deno task lists [--language CODE] [OPTIONS]

Derives an edition of a language's word lists from its pinned sources and the files in
data/languages/CODE/review/. To change a word, add an edition: see docs/word-lists.md.

  --language CODE    a folder of data/languages/ (default en)
  --edition N        which edition to write; of English, 1 or 2 (default 1)
  --out FOLDER       where to write the edition (default data/languages/CODE/N)
  --scowl FOLDER     for English edition 1, SCOWL's lists (default ${SCOWL_DIR})
  --wordfreq FOLDER  for the others, where wordfreq is installed (default $WORDFREQ)
  --definitions      derive data/definitions/CODE/ instead of an edition; not for English
  --freedict FOLDER  for that, FreeDict's dictionaries (default ${FREEDICT_DIR})
  --help             show this text`;

function deriveEnglish(scowlFolder: string): Files {
  const lists = deriveLists(scowlFolder);
  const fault = nestingFault(lists);
  if (fault) throw new Error(`The review files disagree: ${fault}`);

  const { neverSuggest, ...tiers } = lists;
  const files: Files = {};
  for (const [name, words] of Object.entries({ ...tiers, never_suggest: neverSuggest })) {
    files[`${name}.txt`] = `${words.join("\n")}\n`;
    console.error(`${name}.txt: ${words.length.toLocaleString("en")} words`);
  }
  return files;
}

async function main(args: string[]): Promise<void> {
  const { values } = parseFlags(HELP, {
    args,
    options: {
      language: { type: "string", default: "en" },
      edition: { type: "string", default: "1" },
      out: { type: "string" },
      scowl: { type: "string", default: SCOWL_DIR },
      wordfreq: { type: "string" },
      definitions: { type: "boolean" },
      freedict: { type: "string", default: FREEDICT_DIR },
    },
  });

  const { language, edition, scowl, wordfreq } = values;

  if (values.definitions) {
    if (language === "en") throw new Error("The build derives English's definitions");
    const ingredients = await readIngredients(language, wordfreq);
    const files = await deriveGlossary(ingredients, userPath(values.freedict));
    return writeFiles(userPath(values.out ?? join(DEFINITIONS_DIR, language)), files);
  }

  async function derive(): Promise<Files> {
    if (language === "en" && edition === "2") {
      return deriveSecondEdition(readFrequencies(language, wordfreq));
    }
    if (!(language === "en" ? /^1$/ : /^[1-9]\d*$/).test(edition)) {
      throw new Error(`Edition ${edition} of "${language}" cannot be derived`);
    }
    return language === "en"
      ? deriveEnglish(userPath(scowl))
      : deriveEdition(await openEngine(), await readIngredients(language, wordfreq));
  }
  writeFiles(userPath(values.out ?? join(LANGUAGES_DIR, language, edition)), await derive());
  indexLanguages();
}

await runMain(main);
