import { fstatSync } from "node:fs";
import process from "node:process";
import { DEFAULT_LANGUAGE } from "../../game/rules/language.ts";
import { folded, question } from "./choose_dictionary.ts";
import type { Answer, Command, Flags } from "./command.ts";
import { readBytes } from "./input.ts";
import { inProse, type IsWord, plain } from "./prose.ts";

/** A line's end, the fence of a block of Markdown code, a span of it, or text between spaces. */
const TOKEN = /\n|^ *```[^`\n]*$|`[^`\n]*`|[^\s`]+/gm;
const FENCE = /^ *```/;
/** A web or e-mail address, or a Markdown link's target. */
const ADDRESS = /\]\(.*|(?:\bhttps?:\/\/|\bwww\.).*|^[^@]+@[^@.]+\.\w.*/;
/** A word of prose. Hyphens and other signs part words, but an apostrophe inside one does not. */
const PROSE_WORD = /[\p{L}\p{M}\p{N}]+(?:['’][\p{L}\p{M}\p{N}]+)*/gu;
/** From the first letter to the last, for dictionaries that have signs inside words. */
const CORE = /\p{L}(?:.*[\p{L}\p{M}])?/su;
/** Such as 1999, 2nd and 1990s. */
const NUMBER = /^\p{N}+(?:['’]?\p{L}{1,3})?$/u;

/** Text that runs this long with no white space is checked as it stands, and not held. */
const MAX_HELD = 1 << 16;
const MAX_UNKNOWN = 1_000_000;
const MAX_LINES = 100;
/** Longer text is no word, and is shown cut short. */
const MAX_SHOWN_LENGTH = 120;
const MAX_REMEMBERED = 50_000;
const MAX_PERSONAL_MEGABYTES = 32;

/** Standard input, in pieces that end after a line if they can, or else after a word. */
async function* piecesOfInput(): AsyncGenerator<string> {
  // Node gives a folder as a stream with nothing in it.
  if (fstatSync(process.stdin.fd).isDirectory()) throw new Error("Cannot read -: it is a folder.");
  let held = "";
  for await (const chunk of process.stdin.setEncoding("utf8")) {
    if (chunk.includes("\0")) throw new Error("Standard input is not UTF-8 text.");
    const text = held + chunk;
    const end = ["\n", " "].map((gap) => text.lastIndexOf(gap) + 1)
      .find((after) => text.length - after < MAX_HELD) ?? text.length;
    held = text.slice(end);
    yield text.slice(0, end);
  }
  yield held;
}

/** The unknown words in a run of text without white space. */
function unknownIn(token: string, isWord: IsWord): string[] {
  const text = token.replace(ADDRESS, "");
  if (!/\p{N}/u.test(text) && isWord(CORE.exec(text)?.[0] ?? "")) return [];
  return (text.match(PROSE_WORD) ?? []).filter((word) => !NUMBER.test(word) && !isWord(word))
    // Copied, or the word would keep the whole piece of text that it was cut from.
    .map((word) => structuredClone(word.slice(0, MAX_SHOWN_LENGTH)));
}

/** The unknown words of standard input in the order that they came, each with its first lines. */
async function unknownWords(isListed: IsWord, isWord: IsWord): Promise<Map<string, number[]>> {
  const unknown = new Map<string, number[]>();
  const remembered = new Map<string, string[]>();
  let [line, isCode] = [1, false];

  function checkToken(token: string): void {
    const words = remembered.get(token) ?? unknownIn(token, isWord);
    if (token.length < MAX_SHOWN_LENGTH && !remembered.has(token)) {
      if (remembered.size === MAX_REMEMBERED) remembered.clear();
      remembered.set(structuredClone(token), words);
    }
    for (const word of words) {
      const lines = unknown.get(word);
      if (!lines) unknown.set(word, [line]);
      else if (lines.at(-1) !== line && lines.length < MAX_LINES) lines.push(line);
    }
  }

  for await (const text of piecesOfInput()) {
    for (const token of text.match(TOKEN) ?? []) {
      if (token === "\n") line++;
      else if (isListed(token)) continue;
      else if (FENCE.test(token)) isCode = !isCode;
      else if (!isCode && !token.startsWith("`")) checkToken(token);
    }
    if (unknown.size > MAX_UNKNOWN) {
      const limit = MAX_UNKNOWN.toLocaleString("en");
      throw new Error(`The text has over ${limit} different unknown words.`);
    }
  }
  return unknown;
}

/** The words of the `--personal` files. White space parts them, and `#` starts a comment. */
function personalWords({ personal = [] }: Flags): Set<string> {
  return new Set(personal.flatMap((path) => {
    const bytes = readBytes(path, MAX_PERSONAL_MEGABYTES, "Compile it, and use --dictionary.");
    const text = new TextDecoder().decode(bytes);
    return plain(text.normalize()).replace(/(?:^|\s)#.*/g, "").match(/\S+/g) ?? [];
  }));
}

async function checkProse(isListed: IsWord, has: IsWord, flags: Flags): Promise<Answer> {
  // A compiled list does not say what language it is in.
  const isKnown = flags.dictionary ? has : inProse(flags.language ?? DEFAULT_LANGUAGE, has);
  const isWord = (word: string) => word.length < MAX_SHOWN_LENGTH && isKnown(word.normalize());
  const unknown = [...await unknownWords(isListed, isWord)];
  const showsLines = flags.lines ?? process.stdout.isTTY;
  return {
    lines: unknown.map(([word, lines]) => showsLines ? `${word}\t${lines.join(", ")}` : word),
    json: unknown.map(([word, lines]) => ({ word, isWord: false, lines })),
    isNo: unknown.length > 0,
  };
}

export const check: Command = question(
  "check WORD…",
  "say whether each is a word; - lists the unknown words of the prose on standard input",
  ["personal", "lines"],
  ({ words, operands, flags }) => {
    const personal = personalWords(flags);
    const has = (word: string) => words.has(folded(words, word)) || personal.has(plain(word));
    if (operands.join() === "-") return checkProse(words.has, has, flags);

    const json = operands.map((word) => ({ word, isWord: has(word) }));
    const lines = json.map(({ word, isWord }) => `${word}\t${isWord ? "yes" : "no"}`);
    return { lines, json, isNo: json.some(({ isWord }) => !isWord) };
  },
);
