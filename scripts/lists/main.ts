import { join } from "node:path";
import { parseArgs } from "node:util";
import { writeFiles } from "../files.ts";
import { userPath } from "../paths.ts";
import { runMain } from "../run_main.ts";
import { deriveLists } from "./derive.ts";
import { nestingFault, WORDS_DIR } from "./editions.ts";
import { SCOWL_DIR } from "./scowl.ts";

const HELP = `Usage: deno task lists [--scowl FOLDER] [--out FOLDER]

Derives edition 1 of the word lists from SCOWL 2020.12.07, the Dale–Chall list and
data/languages/en/review/. To change a word, add a new edition instead: see docs/word-lists.md.

  --scowl FOLDER  SCOWL's lists (default ${SCOWL_DIR})
  --out FOLDER    where to write the four lists (default data/languages/en/1)
  --help          show this text`;

function main(args: string[]): void {
  const { values } = parseArgs({
    args,
    options: { scowl: { type: "string" }, out: { type: "string" }, help: { type: "boolean" } },
  });
  if (values.help) return console.log(HELP);

  const lists = deriveLists(userPath(values.scowl ?? SCOWL_DIR));
  const fault = nestingFault(lists);
  if (fault) throw new Error(`The review files disagree: ${fault}`);

  const { neverSuggest, ...tiers } = lists;
  const folder = userPath(values.out ?? join(WORDS_DIR, "1"));
  for (const [name, words] of Object.entries({ ...tiers, never_suggest: neverSuggest })) {
    writeFiles(folder, { [`${name}.txt`]: `${words.join("\n")}\n` });
    console.error(`${name}.txt: ${words.length.toLocaleString("en")} words`);
  }
}

await runMain(main);
