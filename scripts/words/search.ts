// The commands that look for words.

import { DEFAULT_LANGUAGE, languageOf } from "../../game/rules/language.ts";
import { MAX_EDITS, MAX_WORDS } from "../../wasm/limits.ts";
import type { Dictionary, SearchOptions } from "../../wasm/types.ts";
import { CHOICE, chosenDictionary, folded, foldedLetters } from "./choose_dictionary.ts";
import { type Answer, type Command, type Flags, note, wholeNumber } from "./command.ts";

const SEARCH = [...CHOICE, "limit"] as const;

function limitOf({ limit }: Flags): SearchOptions {
  return limit === undefined ? {} : { limit: wholeNumber("--limit", limit, 1, MAX_WORDS) };
}

function listed(words: string[], ifNone: string): Answer {
  if (words.length === 0) note(ifNone);
  return { lines: words, json: words };
}

/** Adds up the game's values of letters. In an alphabet that is not the language's, each is 1. */
function valuesFor(
  dictionary: Dictionary,
  { language = DEFAULT_LANGUAGE }: Flags,
): (letters: string) => number {
  const { alphabet, values } = languageOf(language);
  if (alphabet !== dictionary.alphabet) return (letters) => [...letters].length;
  return (letters) => {
    let total = 0;
    for (const letter of letters) total += values[alphabet.indexOf(letter)] ?? 0;
    return total;
  };
}

export const solve: Command = {
  usage: "solve LETTERS",
  about: "list the words in the letters, best first; ? is a blank, worth 0",
  operands: "one",
  flags: SEARCH,
  async run([letters = ""], flags) {
    const dictionary = await chosenDictionary(flags);
    const rack = foldedLetters(dictionary, "LETTERS", letters, "?");
    const valueOf = valuesFor(dictionary, flags);
    const json = dictionary.plays(rack)
      .map(({ word, blanks }) => ({ word, points: valueOf(word) - valueOf(blanks) }))
      .sort((a, b) => b.points - a.points || b.word.length - a.word.length)
      .slice(0, limitOf(flags).limit);
    if (json.length === 0) note(`No word can be made from "${letters}".`);
    return { lines: json.map(({ word, points }) => `${word}\t${points}`), json };
  },
};

export const anagrams: Command = {
  usage: "anagrams LETTERS",
  about: "list the words that use all the letters; ? is a blank",
  operands: "one",
  flags: SEARCH,
  async run([letters = ""], flags) {
    const dictionary = await chosenDictionary(flags);
    const rack = foldedLetters(dictionary, "LETTERS", letters.replaceAll(" ", ""), "?");
    return listed(dictionary.anagrams(rack, limitOf(flags)), `No word uses all of "${letters}".`);
  },
};

export const matching: Command = {
  usage: "matching PATTERN",
  about: "list the words that fit: ? is a letter, * any number, [aeiou] or [^st] a set",
  operands: "one",
  flags: [...SEARCH, "including", "excluding"],
  async run([pattern = ""], flags) {
    const dictionary = await chosenDictionary(flags);
    const words = dictionary.matching(foldedLetters(dictionary, "PATTERN", pattern, "?*[^-]"), {
      including: foldedLetters(dictionary, "--including", flags.including ?? ""),
      excluding: foldedLetters(dictionary, "--excluding", flags.excluding ?? ""),
      ...limitOf(flags),
    });
    return listed(words, `No word fits "${pattern}".`);
  },
};

export const near: Command = {
  usage: "near WORD",
  about: "list the words that are spelled nearly the same, closest first",
  operands: "one",
  flags: [...SEARCH, "edits"],
  async run([word = ""], flags) {
    const edits = wholeNumber("--edits", flags.edits ?? "1", 1, MAX_EDITS);
    const dictionary = await chosenDictionary(flags);
    const words = dictionary.near(folded(dictionary, word), edits, limitOf(flags));
    return listed(words, `No word is within --edits ${edits} of "${word}".`);
  },
};

export const suggest: Command = {
  usage: "suggest WORD",
  about: "list the words that a misspelling was meant for, likeliest first",
  operands: "one",
  flags: SEARCH,
  async run([word = ""], flags) {
    const dictionary = await chosenDictionary(flags);
    const { limit } = limitOf(flags);
    const words = dictionary.suggest(word, { limit }).flatMap(dictionary.spellings).slice(0, limit);
    return listed(words, `No word is like "${word}".`);
  },
};

export const grid: Command = {
  usage: "grid ROW…",
  about: "list the words traced through touching cells; . is a hole, and qu,i,z three cells",
  operands: "some",
  flags: SEARCH,
  async run(operands, flags) {
    const dictionary = await chosenDictionary(flags);
    const rows = operands.flatMap((text) => text.split(/[\s/]+/)).filter(Boolean).map((row) => {
      const letters = foldedLetters(dictionary, "A ROW", row, "?.,");
      return row.includes(",") ? letters.split(",") : letters;
    });
    return listed(
      dictionary.wordsOnGrid(rows, limitOf(flags)),
      "No word can be traced on the grid.",
    );
  },
};

export const list: Command = {
  usage: "list",
  about: "print every word, one a line",
  operands: "none",
  flags: SEARCH,
  async run(_, flags) {
    const words = (await chosenDictionary(flags)).matching("*", limitOf(flags));
    return { lines: words, json: words };
  },
};
