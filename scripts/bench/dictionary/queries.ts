import {
  createRandom,
  nextBelow,
  nextUint32,
  pick,
  type Random,
} from "../../../game/rules/random.ts";
import { ALPHABET } from "../../../game/rules/letters.ts";

const SEED = 2026;

/** Short lists are repeated up to this many queries, so that a run is long enough to time. */
const LEAST_QUERIES = 50_000;

/** An array for each length, reused so that no garbage lies between the strings made from them. */
const codeArrays: number[][] = [];

/** A new flat string, with no hash yet, as one just typed or read would be. */
export function freshCopy(text: string): string {
  const codes = codeArrays[text.length] ??= [];
  for (let i = 0; i < text.length; i++) codes[i] = text.charCodeAt(i);
  return String.fromCharCode.apply(undefined, codes);
}

function nearMiss(random: Random, text: string): string {
  const at = nextBelow(random, text.length);
  const letter = pick(random, [...ALPHABET.replace(text.charAt(at), "")]);
  return text.slice(0, at) + letter + text.slice(at + 1);
}

/** One query for each of `texts`, shuffled, with one letter changed in every other one. */
function queriesFor(random: Random, texts: readonly string[]): string[] {
  const queries = texts.map((text, index) => ({
    text: index % 2 === 0 ? text : nearMiss(random, text),
    place: nextUint32(random),
  })).sort((a, b) => a.place - b.place).map(({ text }) => freshCopy(text));
  return Array(Math.ceil(LEAST_QUERIES / queries.length)).fill(queries).flat();
}

export function wordQueries(words: readonly string[]): string[] {
  return queriesFor(createRandom(SEED), words);
}

export function prefixQueries(words: readonly string[]): string[] {
  const random = createRandom(SEED);
  return queriesFor(random, words.map((word) => word.slice(0, 1 + nextBelow(random, word.length))));
}

/** Racks whose letters are as common as they are in `words`. */
export function racks(words: readonly string[], size: number, count: number): string[] {
  const random = createRandom(SEED, size);
  const draw = (): string => pick(random, [...pick(random, words)]);
  return Array.from({ length: count }, () => Array.from({ length: size }, draw).join(""));
}
