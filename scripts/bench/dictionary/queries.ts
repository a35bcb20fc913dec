import { createRandom, nextBelow, pick, type Random } from "../../../game/rules/random.ts";
import { A_TO_Z } from "../../../wasm/alphabet.ts";

const SEED = 2026;

/** An array for each length, reused so that no garbage lies between the strings made from them. */
const codeArrays: number[][] = [];

/** A new flat string, with no hash yet, as one just typed or read would be. */
export function freshCopy(text: string): string {
  const codes = codeArrays[text.length] ??= [];
  for (let i = 0; i < text.length; i++) codes[i] = text.charCodeAt(i);
  return String.fromCharCode.apply(undefined, codes);
}

function nearMiss(random: Random, text: string, alphabet: string): string {
  const at = nextBelow(random, text.length);
  const others = alphabet.replace(text.charAt(at), "");
  const letter = others.charAt(nextBelow(random, others.length));
  return text.slice(0, at) + letter + text.slice(at + 1);
}

/** The games' own shuffle is made for short lists, and would take seconds here. */
function shuffled(random: Random, texts: readonly string[]): string[] {
  const result: string[] = [];
  for (const text of texts) {
    const place = nextBelow(random, result.length + 1);
    result.push(result[place] ?? text);
    result[place] = text;
  }
  return result;
}

/** `count` of `texts` in a random order, with one letter changed in every other one. */
function queriesFor(
  random: Random,
  texts: readonly string[],
  count: number,
  alphabet = A_TO_Z,
): string[] {
  const chosen = shuffled(random, texts).slice(0, count);
  const queries = chosen.map((text, index) =>
    index % 2 === 0 ? text : nearMiss(random, text, alphabet)
  );
  // Shuffled again, or the processor would learn that every other answer is yes.
  return shuffled(random, queries);
}

export function wordQueries(
  words: readonly string[],
  count = Infinity,
  alphabet = A_TO_Z,
): string[] {
  return queriesFor(createRandom(SEED), words, count, alphabet);
}

export function prefixQueries(words: readonly string[], count: number): string[] {
  const random = createRandom(SEED);
  const prefixes = words.map((word) => word.slice(0, 1 + nextBelow(random, word.length)));
  return queriesFor(random, prefixes, count);
}

/** Racks whose letters are as common as they are in `words`. */
export function racks(words: readonly string[], size: number, count: number): string[] {
  const random = createRandom(SEED, size);
  const draw = (): string => pick(random, [...pick(random, words)]);
  return Array.from({ length: count }, () => Array.from({ length: size }, draw).join(""));
}

/** Words with each letter as likely as not replaced by `?`. */
export function patterns(words: readonly string[], count: number): string[] {
  const random = createRandom(SEED);
  return Array.from(
    { length: count },
    () => pick(random, words).replace(/./g, (letter) => pick(random, [letter, "?"])),
  );
}

/** Square grids whose letters are as common as they are in `words`. */
export function grids(words: readonly string[], side: number, count: number): string[][] {
  const rows = racks(words, side, side * count);
  return Array.from({ length: count }, (_, index) => rows.slice(side * index, side * (index + 1)));
}
