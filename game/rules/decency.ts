/**
 * Keeps slurs and rude words out of what the game lays out. Nothing here may change a deal or a
 * score, only where things stand, so the lists that it reads are free to grow.
 */
import { textOf, type Tile } from "./letters.ts";
import { containsRudeWord, type Edition, isRude, type Lexicon } from "./lexicon.ts";
import { createRandom, shuffled } from "./random.ts";

type Words = Pick<Lexicon, "language" | "accepted" | "clean" | "slurs">;

const MIN_LENGTH = 3;
const MAX_SHUFFLES = 50;

/** The letters that the characters of a code can pass for. */
const LOOK_ALIKES: Readonly<Record<string, string>> = {
  0: "o",
  1: "i",
  3: "e",
  4: "a",
  5: "s",
  6: "g",
  7: "t",
  8: "b",
  9: "g",
  v: "u",
};

/** A rude word is still read with its vowels left out, if it has up to this many other letters. */
const MAX_SKELETON = 4;

/** Whether `word` is a rude word, a slur, or something that passes for one. */
export function isOffensive(words: Words, word: string): boolean {
  return words.slurs.has(word) || words.language.avoid.includes(word) || isRude(words, word);
}

/** Whether anything offensive stands anywhere in `text`, which is in lower case. */
export function readsRude(words: Words, text: string): boolean {
  return listedIn(words).test(text) || containsRudeWord(words, text);
}

const patterns = new WeakMap<Words["slurs"], RegExp>();

/** The slurs and the words to avoid, as one pattern. A deal may search a hundred orders for them. */
function listedIn({ slurs, language }: Words): RegExp {
  let pattern = patterns.get(slurs);
  if (!pattern) {
    const listed = [...[...slurs].filter(({ length }) => length >= MIN_LENGTH), ...language.avoid];
    patterns.set(slurs, pattern = new RegExp(listed.join("|") || "(?!)"));
  }
  return pattern;
}

/** `tiles` as they are or, if that reads rude, in the nearest order that spells no word either. */
export function inDecentOrder<T extends Pick<Tile, "letter">>(
  lexicon: Lexicon,
  tiles: readonly T[],
): T[] {
  if (!readsRude(lexicon, textOf(tiles))) return [...tiles];
  let fallback: T[] | undefined;
  for (const order of otherOrders(tiles)) {
    const text = textOf(order);
    if (readsRude(lexicon, text)) continue;
    if (!lexicon.clean.has(text) && !lexicon.own?.has(text)) return order;
    fallback ??= order;
  }
  return fallback ?? [...tiles];
}

function* otherOrders<T>(items: readonly T[]): Generator<T[]> {
  for (let index = 0; index + 1 < items.length; index++) {
    yield items.toSpliced(index, 2, ...items.slice(index, index + 2).reverse());
  }
  const random = createRandom(0);
  for (let tries = 0; tries < MAX_SHUFFLES; tries++) yield shuffled(random, items);
}

/** Whether an invitation code reads rude: as it is, with digits for letters, or with vowels put in. */
export function isRudeCode(edition: Omit<Edition, "engine">, code: string): boolean {
  const words = { ...edition, accepted: edition.words, clean: edition.words.tier("clean") };
  const plain = code.toLowerCase();
  const asLetters = [...plain].map((character) => LOOK_ALIKES[character] ?? character).join("");
  return [plain, asLetters].some((text) => readsRude(words, text) || hasRudeSkeleton(words, text));
}

function hasRudeSkeleton(words: Words, text: string): boolean {
  const vowels = ["", ...words.language.vowels];
  return [...text].some((_, start) => {
    let readings = [""];
    return [...text.slice(start, start + MAX_SKELETON)].some((letter, index) => {
      readings = readings.flatMap((reading) => vowels.map((vowel) => reading + letter + vowel));
      return index + 1 >= MIN_LENGTH && readings.some((reading) => isOffensive(words, reading));
    });
  });
}
