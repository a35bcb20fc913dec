import { existsSync, realpathSync, writeFileSync } from "node:fs";
import { compileDictionary } from "../../wasm/mod.ts";
import { withFile } from "../files.ts";
import { userPath } from "../paths.ts";
import { type Command, note, wholeNumber } from "./command.ts";
import { prepare } from "./prepare.ts";
import { readList } from "./read_list.ts";
import { counted, summarise } from "./report.ts";

const MAX_COLUMNS = 10_000;
/** How many entries that were left out `--json` gives for each reason. */
const MAX_IN_JSON = 10_000;

function isSameFile(first: string, second: string): boolean {
  const [a, b] = [first, second].map(userPath).filter(existsSync).map((path) => realpathSync(path));
  return a !== undefined && a === b;
}

export const compile: Command = {
  usage: "compile LIST -o FILE",
  about: "compile a text, Word, Excel or PDF list; a LIST of - is standard input",
  flags: ["output", "column", "alphabet", "fold-accents", "language"],
  async run([path = ""], flags) {
    const { output, language, "fold-accents": foldAccents } = flags;
    if (!output || output === "-") throw new Error(`Name the file to write: words ${this.usage}`);
    if (isSameFile(path, output)) throw new Error(`Writing ${output} would overwrite the list.`);
    const columns = flags.column?.map((text) => wholeNumber("--column", text, 1, MAX_COLUMNS) - 1);
    const options = { columns, alphabet: flags.alphabet, foldAccents, language };
    const { words, leftOut, title, table, alphabet } = await readList(path, options);
    if (flags.alphabet === "auto") note(`The alphabet is ${alphabet}`);

    await prepare("engine");
    const file = (await compileDictionary(words, { alphabet, foldAccents })).toBytes();
    withFile("write", output, (full) => writeFileSync(full, file));
    note(`Wrote ${output} (${counted(file.length, "byte", "bytes")}).`);

    const { first, counts } = summarise(leftOut, MAX_IN_JSON);
    const json = {
      words: words.length,
      bytes: file.length,
      alphabet,
      title,
      leftOut: first,
      leftOutCounts: first.length < leftOut.length ? Object.fromEntries(counts) : undefined,
      columnsRead: table?.chosen.map((index) => index + 1),
      columnsGuessed: table?.ambiguous,
    };
    return { lines: [], json };
  },
};
