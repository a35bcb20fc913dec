import { define as lookUp, type Definition } from "../definitions.ts";
import { CHOICE, chosenDictionary, folded } from "./choose_dictionary.ts";
import { type Command, note } from "./command.ts";
import { prepare } from "./prepare.ts";

async function definitionOf(word: string, language?: string): Promise<Definition | undefined> {
  await prepare("definitions");
  return await lookUp(word, { language });
}

export const define: Command = {
  usage: "define WORD",
  about: "give a short definition; exit with 1 if there is none",
  operands: "one",
  flags: CHOICE,
  async run([word = ""], flags) {
    const dictionary = await chosenDictionary(flags);
    const plain = folded(dictionary, word);
    const isWord = dictionary.has(plain);
    // A file does not say what language it is in, and French "pain" is bread.
    const isBuiltIn = flags.dictionary === undefined;
    const found = isWord && isBuiltIn ? await definitionOf(word, flags.language) : undefined;
    if (!found) {
      const lack = isBuiltIn ? "has no definition" : "only the built-in words have definitions";
      note(`"${word}" ${isWord ? `is a word, but ${lack}` : "is not a word"}.`);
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
