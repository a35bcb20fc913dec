// The commands that ask a dictionary, but for `check`.

import { randomInt } from "node:crypto";
import { DEFAULT_LANGUAGE, languageOf } from "../../game/rules/language.ts";
import { createRandom, MAX_SEED, nextUint32 } from "../../game/rules/random.ts";
import { A_TO_Z } from "../../wasm/alphabet.ts";
import { MAX_EDITS, MAX_WORDS, POSITIONS } from "../../wasm/limits.ts";
import { define } from "../definitions.ts";
import { type Asked, asLetters, folded, question } from "./choose_dictionary.ts";
import { type Answer, type Command, type Flags, note, wholeNumber } from "./command.ts";
import { prepare } from "./prepare.ts";

const MAX_SAMPLES = 10_000_000;

const limitOf = ({ limit }: Flags): number | undefined =>
  limit === undefined ? undefined : wholeNumber("--limit", limit, 1, MAX_WORDS);

function listed(words: string[], ifNone: string): Answer {
  if (words.length === 0) note(ifNone);
  return { lines: words, json: words };
}

function solve({ words, operand, flags }: Asked): Answer {
  const { alphabet, values } = languageOf(flags.language ?? DEFAULT_LANGUAGE);
  /** By the game's values of letters. In an alphabet that is not the language's, each is 1. */
  function valueOf(letters: string): number {
    if (alphabet !== words.alphabet) return [...letters].length;
    let total = 0;
    for (const letter of letters) total += values[alphabet.indexOf(letter)] ?? 0;
    return total;
  }
  const json = words.plays(asLetters(words, "LETTERS", operand, "?"))
    .map(({ word, blanks }) => ({ word, points: valueOf(word) - valueOf(blanks) }))
    .sort((a, b) => b.points - a.points || b.word.length - a.word.length)
    .slice(0, limitOf(flags));
  if (json.length === 0) note(`No word can be made from "${operand}".`);
  return { lines: json.map(({ word, points }) => `${word}\t${points}`), json };
}

function anagrams({ words, operand, flags }: Asked): Answer {
  const rack = asLetters(words, "LETTERS", operand.replaceAll(" ", ""), "?");
  const found = words.anagrams(rack, { limit: limitOf(flags) });
  return listed(found, `No word uses all of "${operand}".`);
}

function matching({ words, operand, flags }: Asked): Answer {
  const found = words.matching(asLetters(words, "PATTERN", operand, "?*[^-]"), {
    including: asLetters(words, "--including", flags.including),
    excluding: asLetters(words, "--excluding", flags.excluding),
    limit: limitOf(flags),
  });
  return listed(found, `No word fits "${operand}".`);
}

function near({ words, operand, flags }: Asked): Answer {
  const edits = wholeNumber("--edits", flags.edits ?? "1", 1, MAX_EDITS);
  const found = words.near(folded(words, operand), edits, { limit: limitOf(flags) });
  return listed(found, `No word is within --edits ${edits} of "${operand}".`);
}

function suggest({ words, operand, flags }: Asked): Answer {
  const found = words.suggest(operand).flatMap(words.spellings).slice(0, limitOf(flags));
  return listed(found, `No word is like "${operand}".`);
}

function grid({ words, operands, flags }: Asked): Answer {
  const rows = operands.flatMap((text) => text.split(/[\s/]+/)).filter(Boolean).map((row) => {
    const letters = asLetters(words, "A ROW", row, "?.,");
    return row.includes(",") ? letters.split(",") : letters;
  });
  const found = words.wordsOnGrid(rows, { limit: limitOf(flags) });
  return listed(found, "No word can be traced on the grid.");
}

async function definition({ words, operand: word, flags }: Asked): Promise<Answer> {
  const plain = folded(words, word);
  const isWord = words.has(plain);
  // A file does not say what language it is in, and French "pain" is bread.
  const isBuiltIn = flags.dictionary === undefined;
  if (isWord && isBuiltIn) await prepare("definitions");
  const found = isWord && isBuiltIn && await define(word, { language: flags.language });
  if (!found) {
    const lack = isBuiltIn ? "has no definition" : "only the built-in words have definitions";
    note(`"${word}" ${isWord ? `is a word, but ${lack}` : "is not a word"}.`);
    return { lines: [], json: { word, isWord, definition: null }, isNo: true };
  }
  const { partOfSpeech, formOf, gloss } = found;
  const kind = formOf ? `${partOfSpeech}, a form of ${formOf}` : partOfSpeech;
  const json = { word, isWord, definition: { partOfSpeech, formOf, gloss } };
  return { lines: [`${plain} (${kind}): ${gloss}`], json };
}

function sample({ words, operand, flags }: Asked): Answer {
  const length = wholeNumber("N", operand, 1, MAX_SAMPLES);
  const position = flags.position === undefined
    ? undefined
    : wholeNumber("--position", flags.position, 1, POSITIONS) - 1;
  const seed = wholeNumber("--seed", flags.seed ?? `${randomInt(MAX_SEED)}`, 0, MAX_SEED);
  if (flags.seed === undefined) note(`To repeat this, add --seed ${seed}`);
  const random = createRandom(seed);
  const draw = (at: number) => words.sampleLetter(position ?? at % POSITIONS, nextUint32(random));
  const letters = Array.from({ length }, (_, at) => draw(at)).join("");
  return { lines: [letters], json: { seed, letters } };
}

function list({ words, flags }: Asked): Answer {
  return listed(words.completions("", { limit: limitOf(flags) }), "There are no words.");
}

function stats({ words }: Asked): Answer {
  const json = { ...words.stats(), fileBytes: words.toBytes().length };
  const lines = Object.entries({
    "Words": json.words,
    "Nodes": json.nodes,
    "Edges": json.edges,
    "Bytes in the file": json.fileBytes,
    "Bytes in memory": json.memoryBytes,
  }).map(([name, count]) => name.padEnd(18) + count.toLocaleString("en").padStart(11));
  const { alphabet, foldAccents } = words;
  if (alphabet === A_TO_Z && !foldAccents) return { lines, json };
  lines.push(`${"Alphabet".padEnd(18)}${alphabet}${foldAccents ? ", and other accents fold" : ""}`);
  return { lines, json: { ...json, alphabet, foldAccents } };
}

export const QUESTIONS: readonly Command[] = [
  question("solve LETTERS", "list their words, best first; ? is a blank", ["limit"], solve),
  question("anagrams LETTERS", "list the words that use them all", ["limit"], anagrams),
  question(
    "matching PATTERN",
    "list the words that fit: ? is a letter, * any number, [aeiou] or [^st] a set",
    ["limit", "including", "excluding"],
    matching,
  ),
  question("near WORD", "list the words spelled like it, closest first", ["limit", "edits"], near),
  question("suggest WORD", "list what a misspelling was meant for", ["limit"], suggest),
  question(
    "grid ROW…",
    "list the words traced through touching cells; . is a hole, and qu,i,z three cells",
    ["limit"],
    grid,
  ),
  question("define WORD", "give a short definition; exit with 1 if there is none", [], definition),
  question("sample N", "draw N letters, for each position in turn", ["seed", "position"], sample),
  question("list", "print every word, one a line", ["limit"], list),
  question("stats", "show the size of the dictionary and its graph", [], stats),
];
