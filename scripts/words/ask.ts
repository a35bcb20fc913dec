// The commands that put a question to a dictionary.

import { withoutAccents } from "../../game/formats/word_list/mod.ts";
import { ENGLISH } from "../../game/rules/language.ts";
import { letterValue } from "../../game/rules/letters.ts";
import { createRandom, MAX_SEED, nextUint32 } from "../../game/rules/random.ts";
import { POSITIONS } from "../../wasm/limits.ts";
import { chosenDictionary } from "./choose_dictionary.ts";
import { type Command, wholeNumber } from "./command.ts";

const CHOICE = ["dictionary", "tier"] as const;
const MOST_SAMPLES = 10_000_000;

export const check: Command = {
  usage: "check WORD…",
  about: "say whether each is a word; exit with 1 if any is not",
  operands: "some",
  flags: CHOICE,
  async run(words, flags) {
    const dictionary = await chosenDictionary(flags);
    const json = words.map((word) => ({ word, isWord: dictionary.has(withoutAccents(word)) }));
    return {
      lines: json.map(({ word, isWord }) => `${word}\t${isWord ? "yes" : "no"}`),
      json,
      isNo: json.some(({ isWord }) => !isWord),
    };
  },
};

/** The value of the tiles of `rack` that `word` uses. The letters that blanks supply score nothing. */
function pointsFor(word: string, rack: string): number {
  let left = rack;
  let points = 0;
  for (const letter of word) {
    if (left.includes(letter)) points += letterValue(letter, ENGLISH);
    left = left.replace(letter, "");
  }
  return points;
}

export const solve: Command = {
  usage: "solve LETTERS",
  about: "list the words in the letters, best first; ? is a blank, worth 0",
  operands: "one",
  flags: CHOICE,
  async run([letters = ""], flags) {
    const rack = withoutAccents(letters);
    const stray = rack.match(/[^a-z?]/u);
    if (stray) throw new Error(`LETTERS may hold a to z and ? only, not "${stray[0]}".`);
    const json = (await chosenDictionary(flags)).wordsFrom(rack)
      .map((word) => ({ word, points: pointsFor(word, rack) }))
      .sort((a, b) => b.points - a.points || b.word.length - a.word.length);
    if (json.length === 0) console.error(`No word can be made from "${letters}".`);
    return { lines: json.map(({ word, points }) => `${word}\t${points}`), json };
  },
};

export const sample: Command = {
  usage: "sample N",
  about: `draw N letters, for positions 1 to ${POSITIONS} of a word in turn`,
  operands: "one",
  flags: [...CHOICE, "seed", "position"],
  async run([count = ""], flags) {
    const length = wholeNumber("N", count, 1, MOST_SAMPLES);
    const position = flags.position === undefined
      ? undefined
      : wholeNumber("--position", flags.position, 1, POSITIONS) - 1;
    const seed = flags.seed === undefined
      ? Math.floor(Math.random() * MAX_SEED)
      : wholeNumber("--seed", flags.seed, 0, MAX_SEED);
    if (flags.seed === undefined) console.error(`To repeat this, add --seed ${seed}`);

    const dictionary = await chosenDictionary(flags);
    const random = createRandom(seed);
    const letters = Array.from(
      { length },
      (_, index) => dictionary.sampleLetter(position ?? index % POSITIONS, nextUint32(random)),
    ).join("");
    return { lines: [letters], json: { seed, letters } };
  },
};

export const list: Command = {
  usage: "list",
  about: "print every word, one a line",
  operands: "none",
  flags: CHOICE,
  async run(_, flags) {
    const words = (await chosenDictionary(flags)).words();
    return { lines: words, json: words };
  },
};

export const stats: Command = {
  usage: "stats",
  about: "show the size of the dictionary and its graph",
  operands: "none",
  flags: CHOICE,
  async run(_, flags) {
    const dictionary = await chosenDictionary(flags);
    const json = { ...dictionary.stats(), fileBytes: dictionary.toBytes().length };
    const rows = {
      "Words": json.words,
      "Nodes": json.nodes,
      "Edges": json.edges,
      "Bytes in the file": json.fileBytes,
      "Bytes in memory": json.memoryBytes,
    };
    const lines = Object.entries(rows)
      .map(([name, count]) => name.padEnd(18) + count.toLocaleString("en").padStart(11));
    return { lines, json };
  },
};
