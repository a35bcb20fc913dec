import { withoutAccents } from "../../game/formats/word_list/mod.ts";
import { define as lookUp, type Definition } from "../definitions.ts";
import { chosenDictionary } from "./choose_dictionary.ts";
import type { Command } from "./command.ts";
import { prepare } from "./prepare.ts";

async function definitionOf(word: string): Promise<Definition | undefined> {
  await prepare("definitions");
  return await lookUp(word);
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
