import type { Language } from "../language.ts";
import { textOf, type Tile } from "../letters.ts";
import { containsRudeWord, type Lexicon } from "../lexicon.ts";
import { type Random, shuffled } from "../random.ts";
import { MAX_HAND_SIZE } from "./settings.ts";

const SHUFFLES = 20;

/** A letter that a word needs more often than the hand holds it. */
export interface Shortage {
  readonly letter: string;
  readonly held: number;
}

export function tilesOf(letters: string): Tile[] {
  return [...letters].map((letter, id) => ({ id, letter }));
}

/**
 * A letter typed but not held joins the word as a phantom tile, with an id above any real one.
 * Were it ignored, APPLE typed with one P would be judged as APLE.
 */
export function phantomOf(id: number, { alphabet }: Language): Tile | undefined {
  const letter = alphabet[id - MAX_HAND_SIZE];
  return letter === undefined ? undefined : { id, letter };
}

export function isPhantom(tile: Tile): boolean {
  return tile.id >= MAX_HAND_SIZE;
}

/** The id that typing `letter` takes: the leftmost free tile, or else a phantom. */
export function idForLetter(
  { rack, word }: Readonly<Record<"rack" | "word", readonly Tile[]>>,
  letter: string,
  { alphabet }: Language,
): number {
  const tile = rack.find((tile) => tile.letter === letter && !holds(word, tile));
  return tile?.id ?? MAX_HAND_SIZE + alphabet.indexOf(letter);
}

export function holds(tiles: readonly Tile[], { id }: Tile): boolean {
  return tiles.some((tile) => tile.id === id);
}

/** The first letter of `word` that `letters` runs out of. */
export function shortageOf(letters: string, word: string): Shortage | undefined {
  let left = letters;
  for (const letter of word) {
    if (!left.includes(letter)) return { letter, held: letters.split(letter).length - 1 };
    left = left.replace(letter, "");
  }
  return undefined;
}

/** `letters` after `word` is played from them. */
export function without(letters: string, word: string): string {
  return [...word].reduce((left, letter) => left.replace(letter, ""), letters);
}

/**
 * A new order that, if there is one, does not give the answer away. A dealt tile's id is its place
 * in this order, so it can never change: pass it through `inDecentOrder` before showing it.
 */
export function jumbled(tiles: readonly Tile[], random: Random, lexicon: Lexicon): Tile[] {
  let order = shuffled(random, tiles);
  for (let tries = 1; tries < SHUFFLES; tries++) {
    const text = textOf(order);
    const isAnswer = lexicon.clean.has(text) || lexicon.own?.has(text);
    if (text !== textOf(tiles) && !isAnswer && !containsRudeWord(lexicon, text)) break;
    order = shuffled(random, tiles);
  }
  return order;
}
