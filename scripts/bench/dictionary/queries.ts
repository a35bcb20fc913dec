import { createRandom, nextBelow, pick, type Random } from "../../../game/rules/random.ts";
import { A_TO_Z } from "../../../wasm/alphabet.ts";
import type { List } from "./field.ts";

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

/** `count` of the words in a random order, with one letter changed in every other one. */
export function wordQueries(
  { words, alphabet }: Pick<List, "words" | "alphabet">,
  count = Infinity,
  random = createRandom(SEED),
): string[] {
  const letters = [...alphabet];
  const queries = shuffled(random, words).slice(0, count)
    .map((word, index) => index % 2 === 0 ? word : nearMiss(random, word, letters));
  // Shuffled again, or the processor would learn that every other answer is yes.
  return shuffled(random, queries);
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
  return wordQueries({ words: prefixes, alphabet }, count, random);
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

/** The runs of letters in `text`, with any other character that `alphabet` has. */
export function wordsIn(text: string, alphabet: string): string[] {
  const spaced = text.replace(/[^\p{L}\p{M}]/gu, (other) => alphabet.includes(other) ? other : " ");
  return spaced.match(/\S+/g) ?? [];
}

/**
 * `copies` of `words`, each under a first letter of its own and with the alphabet rotated. They have
 * next to nothing in common, so the graph grows as much as the list does.
 */
export function multiply(words: readonly string[], copies: number): string[] {
  const bytes = new TextEncoder().encode(words.join("\n"));
  const first = A_TO_Z.charCodeAt(0);
  return Array.from({ length: copies }, (_, turn) => {
    const rotated = bytes.map((byte) => byte < first ? byte : first + (byte - first + turn) % 26);
    const sorted = new TextDecoder().decode(rotated).split("\n").sort();
    // Joined and split again, so that the strings lie in memory as they do when read from a file.
    return (A_TO_Z[turn] + sorted.join(`\n${A_TO_Z[turn]}`)).split("\n");
  }).flat();
}
