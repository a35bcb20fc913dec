import { readFileSync } from "node:fs";
import {
  checkListSize,
  readWordList,
  REASONS,
  type Table,
  type WordList,
} from "../../game/formats/word_list/mod.ts";
import { MOST_LETTERS } from "../../wasm/mod.ts";
import { withFile } from "../files.ts";

const STANDARD_INPUT = 0;

/** Line breaks and control codes in a list are shown, not sent to the terminal. */
const quoted = (text: string): string => JSON.stringify(text);

function readBytes(path: string): Uint8Array {
  if (path === "-") return readFileSync(STANDARD_INPUT);
  return withFile("read", path, (full) => {
    checkListSize(Deno.statSync(full).size);
    return Deno.readFileSync(full);
  });
}

function describeColumns({ columns, chosen, ambiguous }: Table): string[] {
  const lines = columns.map(({ heading, examples }, index) => {
    const fate = chosen.includes(index) ? "Read" : "Did not read";
    const name = heading ? `, ${quoted(heading)}` : "";
    return `${fate} column ${index + 1}${name}: ${examples.map(quoted).join(", ") || "empty"}`;
  });
  const guess = "The choice of column is a guess. `words compile` takes --column N to settle it.";
  return ambiguous ? [...lines, guess] : lines;
}

export function counted(count: number, one: string, many: string): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

/** Reads a user's word list, and reports on standard error what was taken and what was not. */
export function readList(path: string, columns: readonly number[] = []): WordList {
  const list = readWordList(readBytes(path), { longestWord: MOST_LETTERS, columns });
  const { words, leftOut, table } = list;
  console.error([
    ...leftOut.map(({ line, text, reason }) =>
      `Left out, line ${line}: ${quoted(text)} ${REASONS[reason]}`
    ),
    ...table ? describeColumns(table) : [],
    `Took ${counted(words.length, "word", "words")} and left out ` +
    `${counted(leftOut.length, "entry", "entries")}.`,
  ].join("\n"));
  if (words.length === 0) throw new Error(`There are no words in ${path}.`);
  return list;
}
