import { createRandom, nextBelow, pick, type Random } from "../../../game/rules/random.ts";
import type { List } from "./contestant.ts";

const SEED = 2026;

/** An array for each length, reused so that no garbage lies between the strings made from them. */
const codeArrays: number[][] = [];

/** A new flat string, with no hash yet, as one just typed or read would be. */
export function freshCopy(text: string): string {
  const codes = codeArrays[text.length] ??= [];
  for (let i = 0; i < text.length; i++) codes[i] = text.charCodeAt(i);
  return String.fromCharCode.apply(undefined, codes);
}

function nearMiss(random: Random, text: string, alphabet: readonly string[]): string {
  const letters = [...text];
  const at = nextBelow(random, letters.length);
  const step = 1 + nextBelow(random, Math.max(1, alphabet.length - 1));
  letters[at] = alphabet[(alphabet.indexOf(letters[at] ?? "") + step) % alphabet.length] ?? "";
  return letters.join("");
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
  alphabet: string,
): string[] {
  const letters = [...alphabet];
  const chosen = shuffled(random, texts).slice(0, count);
  const queries = chosen.map((text, index) =>
    index % 2 === 0 ? text : nearMiss(random, text, letters)
  );
  // Shuffled again, or the processor would learn that every other answer is yes.
  return shuffled(random, queries);
}

export function wordQueries({ words, alphabet }: List, count = Infinity): string[] {
  return queriesFor(createRandom(SEED), words, count, alphabet);
}

/** The user's own queries, or else `wordQueries`. */
export function lookupQueries(list: List, count = Infinity): string[] {
  return list.queries?.slice(0, count) ?? wordQueries(list, count);
}

export function prefixQueries({ words, alphabet }: List, count: number): string[] {
  const random = createRandom(SEED);
  const prefixes = shuffled(random, words).slice(0, count).map(([...letters]) =>
    letters.slice(0, 1 + nextBelow(random, letters.length)).join("")
  );
  return queriesFor(random, prefixes, count, alphabet);
}

/** Queries of `length` letters, with those in a random order. */
export function jumbles(list: List, length: number, count: number): string[] {
  const random = createRandom(SEED, length);
  const words = list.words.filter((word) => word.length === length);
  return wordQueries({ ...list, words }, count).map((word) => shuffled(random, [...word]).join(""));
}

/** `count` words, drawn at random. */
export function someWords(words: readonly string[], count: number): string[] {
  return shuffled(createRandom(SEED), words).slice(0, count);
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
    () => pick(random, words).replace(/./gu, (letter) => pick(random, [letter, "?"])),
  );
}

/** Square grids whose letters are as common as they are in `words`. */
export function grids(words: readonly string[], side: number, count: number): string[][] {
  const rows = racks(words, side, side * count);
  return Array.from({ length: count }, (_, index) => rows.slice(side * index, side * (index + 1)));
}
