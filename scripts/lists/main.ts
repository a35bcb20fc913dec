import { join } from "node:path";
import { openEngine } from "../../wasm/mod.ts";
import { type Files, writeFiles } from "../files.ts";
import { userPath } from "../paths.ts";
import { parseFlags, runMain } from "../run_main.ts";
import { deriveEdition, readIngredients } from "./derived/edition.ts";
import { checkUnchanged } from "./editions.ts";
import { deriveFirstEdition, deriveSecondEdition, SCOWL_DIR } from "./english.ts";
import { deriveGlossary } from "./glossary/derive.ts";
import { DEFINITIONS_DIR } from "./glossary/files.ts";
import { FREEDICT_DIR } from "./glossary/freedict.ts";
import { indexLanguages, LANGUAGES_DIR } from "./languages.ts";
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

await runMain(async (args) => {
  const { language, edition, out, scowl, wordfreq, definitions, freedict } = parseFlags(HELP, {
    args,
    options: {
      language: { type: "string", default: "en" },
      edition: { type: "string", default: "1" },
      out: { type: "string" },
      scowl: { type: "string", default: SCOWL_DIR },
      wordfreq: { type: "string", default: Deno.env.get("WORDFREQ") },
      definitions: { type: "boolean" },
      freedict: { type: "string", default: FREEDICT_DIR },
    },
  }).values;

  async function derive(): Promise<Files> {
    if (language === "en") {
      if (definitions) throw new Error("The build derives English's definitions");
      if (edition === "1") return deriveFirstEdition(userPath(scowl));
      if (edition === "2") return deriveSecondEdition(readFrequencies(language, wordfreq));
    } else if (definitions) {
      return deriveGlossary(await readIngredients(language, wordfreq), userPath(freedict));
    } else if (/^[1-9]\d*$/.test(edition)) {
      return deriveEdition(await openEngine(), await readIngredients(language, wordfreq));
    }
    throw new Error(`Edition ${edition} of "${language}" cannot be derived`);
  }

  const home = definitions
    ? join(DEFINITIONS_DIR, language)
    : join(LANGUAGES_DIR, language, edition);
  const files = await derive();
  if (!definitions && !out) checkUnchanged(home, files);
  writeFiles(userPath(out ?? home), files);
  console.error(`Wrote ${Object.keys(files).join(", ")} in ${out ?? home}`);
  indexLanguages();
});
