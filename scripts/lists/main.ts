import { join } from "node:path";
import { parseArgs } from "node:util";
import { openEngine } from "../../wasm/mod.ts";
import { type Files, writeFiles } from "../files.ts";
import { userPath } from "../paths.ts";
import { runMain } from "../run_main.ts";
import { deriveLists } from "./derive.ts";
import { deriveEdition } from "./derived/edition.ts";
import { nestingFault } from "./editions.ts";
import { indexLanguages, LANGUAGES_DIR } from "./languages.ts";
import { SCOWL_DIR } from "./scowl.ts";

const HELP = `Usage: deno task lists [--language CODE] [OPTIONS]

Derives edition 1 of a language's word lists from its pinned sources and the files in
data/languages/CODE/review/. To change a word, add an edition: see docs/word-lists.md.

  --language CODE    a folder of data/languages/ (default en)
  --out FOLDER       where to write the edition (default data/languages/CODE/1)
  --scowl FOLDER     for English, SCOWL's lists (default ${SCOWL_DIR})
  --wordfreq FOLDER  for the others, where wordfreq is installed (default $WORDFREQ)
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
  const { values } = parseArgs({
    args,
    options: {
      language: { type: "string", default: "en" },
      out: { type: "string" },
      scowl: { type: "string", default: SCOWL_DIR },
      wordfreq: { type: "string" },
      help: { type: "boolean" },
    },
  });
  if (values.help) return console.log(HELP);

  const files = values.language === "en"
    ? deriveEnglish(userPath(values.scowl))
    : await deriveEdition(await openEngine(), values.language, values.wordfreq);
  writeFiles(userPath(values.out ?? join(LANGUAGES_DIR, values.language, "1")), files);
  indexLanguages();
}

await runMain(main);
