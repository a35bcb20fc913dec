import type { Dictionary } from "../../wasm/types.ts";
import { CHOICE, chosenDictionary, folded } from "./choose_dictionary.ts";
import type { Command } from "./command.ts";

/** A word of prose. Hyphens and other signs part words, but an apostrophe inside one does not. */
const PROSE_WORD = /[\p{L}\p{M}\p{N}]+(?:['’][\p{L}\p{M}\p{N}]+)*/gu;
/** From the first letter to the last, for dictionaries that have signs inside words. */
const CORE = /\p{L}(?:.*[\p{L}\p{M}])?/su;

/** Text that runs this long with no white space is checked as it stands, and not held. */
const MAX_HELD = 1 << 16;
const MAX_UNKNOWN = 1_000_000;
const MAX_SHOWN_LENGTH = 120;

/** Standard input, in pieces that end between words. */
async function* piecesOfInput(): AsyncGenerator<string> {
  let held = "";
  for await (const chunk of Deno.stdin.readable.pipeThrough(new TextDecoderStream())) {
    if (chunk.includes("\0")) throw new Error("Standard input is not UTF-8 text.");
    const text = held + chunk;
    const end = Math.max(text.lastIndexOf(" "), text.lastIndexOf("\n")) + 1;
    held = text.length - end < MAX_HELD ? text.slice(end) : "";
    yield text.slice(0, text.length - held.length);
  }
  yield held;
}

/** The words of standard input that the dictionary lacks, each once, in the order that they came. */
async function unknownWords(dictionary: Dictionary): Promise<string[]> {
  const has = (word: string): boolean => dictionary.has(folded(dictionary, word));
  const unknown = new Set<string>();
  for await (const text of piecesOfInput()) {
    const answers = dictionary.hasEach(text);
    if (!answers.includes(0)) continue;
    // What is no word as it stands may be one, or several, with punctuation.
    const doubtful = new Set(text.match(/\S+/g)?.filter((_, index) => answers[index] === 0));
    for (const token of doubtful) {
      if (unknown.has(token) || has(CORE.exec(token)?.[0] ?? "") && !/\p{N}/u.test(token)) continue;
      for (const word of token.match(PROSE_WORD) ?? []) {
        // Copied, or the word would keep the whole piece of text that it was cut from.
        if (/\p{L}/u.test(word) && !has(word)) {
          unknown.add(structuredClone(word.slice(0, MAX_SHOWN_LENGTH)));
        }
      }
    }
    if (unknown.size > MAX_UNKNOWN) {
      throw new Error(
        `The text has over ${MAX_UNKNOWN.toLocaleString("en")} different unknown words.`,
      );
    }
  }
  return [...unknown];
}

export const check: Command = {
  usage: "check WORD…",
  about: "say whether each is a word; - lists the unknown words of standard input",
  operands: "some",
  flags: CHOICE,
  async run(words, flags) {
    const dictionary = await chosenDictionary(flags);
    if (words.join() === "-") {
      const lines = await unknownWords(dictionary);
      return {
        lines,
        json: lines.map((word) => ({ word, isWord: false })),
        isNo: lines.length > 0,
      };
    }
    const json = words.map((word) => ({ word, isWord: dictionary.has(folded(dictionary, word)) }));
    return {
      lines: json.map(({ word, isWord }) => `${word}\t${isWord ? "yes" : "no"}`),
      json,
      isNo: json.some(({ isWord }) => !isWord),
    };
  },
};
