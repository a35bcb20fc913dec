// The commands that describe a dictionary.

import { createRandom, MAX_SEED, nextUint32 } from "../../game/rules/random.ts";
import { A_TO_Z } from "../../wasm/alphabet.ts";
import { POSITIONS } from "../../wasm/limits.ts";
import { CHOICE, chosenDictionary } from "./choose_dictionary.ts";
import { type Command, note, wholeNumber } from "./command.ts";

const MAX_SAMPLES = 10_000_000;

export const sample: Command = {
  usage: "sample N",
  about: `draw N letters, for positions 1 to ${POSITIONS} of a word in turn`,
  operands: "one",
  flags: [...CHOICE, "seed", "position"],
  async run([count = ""], flags) {
    const length = wholeNumber("N", count, 1, MAX_SAMPLES);
    const position = flags.position === undefined
      ? undefined
      : wholeNumber("--position", flags.position, 1, POSITIONS) - 1;
    const seed = flags.seed === undefined
      ? Math.floor(Math.random() * MAX_SEED)
      : wholeNumber("--seed", flags.seed, 0, MAX_SEED);
    if (flags.seed === undefined) note(`To repeat this, add --seed ${seed}`);

    const dictionary = await chosenDictionary(flags);
    const random = createRandom(seed);
    const letters = Array.from(
      { length },
      (_, index) => dictionary.sampleLetter(position ?? index % POSITIONS, nextUint32(random)),
    ).join("");
    return { lines: [letters], json: { seed, letters } };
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
    const { alphabet, foldAccents } = dictionary;
    if (alphabet === A_TO_Z && !foldAccents) return { lines, json };
    lines.push(
      `${"Alphabet".padEnd(18)}${alphabet}${foldAccents ? ", and other accents fold" : ""}`,
    );
    return { lines, json: { ...json, alphabet, foldAccents } };
  },
};
