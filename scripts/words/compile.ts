import { existsSync, realpathSync } from "node:fs";
import { compileDictionary } from "../../wasm/mod.ts";
import { withFile } from "../files.ts";
import { userPath } from "../paths.ts";
import { type Command, wholeNumber } from "./command.ts";
import { prepare } from "./prepare.ts";
import { counted, readList } from "./read_list.ts";

const MOST_COLUMNS = 10_000;

function isSameFile(first: string, second: string): boolean {
  const [a, b] = [first, second].map(userPath).filter(existsSync).map((path) => realpathSync(path));
  return a !== undefined && a === b;
}

export const compile: Command = {
  usage: "compile LIST -o FILE",
  about: "compile a word list; a LIST of - is standard input",
  operands: "one",
  flags: ["output", "column"],
  async run([path = ""], { output, column = [] }) {
    if (!output) throw new Error("Name the file to write: words compile LIST -o FILE");
    if (isSameFile(path, output)) throw new Error(`Writing ${output} would overwrite the list.`);
    const columns = column.map((text) => wholeNumber("--column", text, 1, MOST_COLUMNS) - 1);
    const { words, leftOut, title, table } = readList(path, columns);

    await prepare("engine");
    const file = (await compileDictionary(words)).toBytes();
    withFile("write", output, (full) => Deno.writeFileSync(full, file));
    console.error(`Wrote ${output} (${counted(file.length, "byte", "bytes")}).`);

    const columnsRead = table?.chosen.map((index) => index + 1);
    const json = { words: words.length, bytes: file.length, title, leftOut };
    return { lines: [], json: { ...json, columnsRead, columnsGuessed: table?.ambiguous } };
  },
};
