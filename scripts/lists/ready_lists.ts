/** Reads a language's ready-made spelling lists. docs/word-lists.md describes the two files. */
import { join } from "node:path";
import { AMERICAN, type ReadyList, readyListsName } from "../../game/formats/ready_lists.ts";
import { type Files, readText } from "../files.ts";
import { LANGUAGES_DIR, readLanguages } from "./languages.ts";
import { splitLines } from "./word_file.ts";

type ReadyEntry = ReadyList["entries"][number];

/** A file for each language, even one with no ready-made lists, and one in American spelling. */
export function readyListFiles(): Files {
  return Object.fromEntries(
    [AMERICAN, ...readLanguages().map(({ code }) => code)].map((code) => {
      const read = (name: string) =>
        readText(join(LANGUAGES_DIR, code === AMERICAN ? "en" : code, name));
      const lists = makeReadyLists(
        read("ready_lists.txt"),
        read("ready_words.txt"),
        code === AMERICAN,
      );
      return [readyListsName(code), JSON.stringify(lists)];
    }).sort(),
  );
}

/** Throws, naming the word, if a list has one with no clue or no sentence. */
export function makeReadyLists(lists: string, words: string, isAmerican = false): ReadyList[] {
  const entries = new Map(splitLines(words).map((line) => parseEntry(line, isAmerican)));
  function entryOf(word: string): ReadyEntry {
    const entry = entries.get(word);
    if (!entry) throw new Error(`"${word}" is in a list but not in ready_words.txt`);
    return entry;
  }
  const first: ReadyList[] = [];
  const rest: ReadyList[] = [];
  let [group, region]: (string | undefined)[] = [];
  for (const line of splitLines(lists)) {
    if (line.startsWith("[")) {
      [group, region] = fieldsOf(line.slice(1, -1));
      continue;
    }
    const [name = "", members] = fieldsOf(line);
    if (!group || !members) throw new Error(`"${line}" is not "name | words" under a [group]`);
    const list = { group, name, entries: members.split(/ +/).map(entryOf) };
    (isAmerican && region === "US" ? first : rest).push(list);
  }
  return [...first, ...rest];
}

/** The entry, under the word that lists know it by: its British spelling, if it has two. */
function parseEntry(line: string, isAmerican: boolean): [string, ReadyEntry] {
  const [spellings = "", clue, sentence] = fieldsOf(line);
  if (!clue || !sentence?.includes("_")) {
    throw new Error(`"${spellings}" needs a clue, and a sentence with _ in its place`);
  }
  const [word = "", american = word] = spellings.split("/");
  const text = isAmerican ? american : word;
  return [word, { text, clue, sentence: sentence.replace("_", text) }];
}

function fieldsOf(line: string): string[] {
  return line.split("|").map((field) => field.trim());
}
