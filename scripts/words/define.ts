import { join } from "node:path";
import { type Definition, lookUp, parseShard, shardName } from "../../game/formats/definitions.ts";
import { withoutAccents } from "../../game/formats/word_list/mod.ts";
import { runStep } from "../build/cache.ts";
import { chosenDictionary } from "./choose_dictionary.ts";
import type { Command } from "./command.ts";

async function definitionOf(word: string): Promise<Definition | undefined> {
  const name = shardName(word);
  if (!name) return undefined;
  // It brings WordNet with it, which the other commands need not wait for.
  const { definitionsStep } = await import("../build/definitions.ts");
  const shard = Deno.readTextFileSync(join(await runStep(definitionsStep), name));
  return lookUp(parseShard(shard), word);
}

export const define: Command = {
  usage: "define WORD",
  about: "give a short definition; exit with 1 if there is none",
  operands: "one",
  flags: ["dictionary", "tier"],
  async run([word = ""], flags) {
    const plain = withoutAccents(word);
    const isWord = (await chosenDictionary(flags)).has(plain);
    const found = isWord ? await definitionOf(plain) : undefined;
    if (!found) {
      console.error(`"${word}" ${isWord ? "is a word, but has no definition" : "is not a word"}.`);
      return { lines: [], json: { word, isWord, definition: null }, isNo: true };
    }
    const { partOfSpeech, formOf, gloss } = found;
    const kind = formOf ? `${partOfSpeech}, a form of ${formOf}` : partOfSpeech;
    return {
      lines: [`${plain} (${kind}): ${gloss}`],
      json: { word, isWord, definition: { partOfSpeech, formOf, gloss } },
    };
  },
};
