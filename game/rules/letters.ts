import type { Language } from "./language.ts";

export const SHORTEST_WORD = 2;
export const LONGEST_WORD = 15;

/** A letter in play. Actions name it by `id`, so a key and a tap are one thing to the rules. */
export interface Tile {
  readonly id: number;
  readonly letter: string;
}

export function letterValue(letter: string, { alphabet, values }: Language): number {
  return values[alphabet.indexOf(letter.toLowerCase())] ?? 0;
}

/** The sum of a word's letter values. */
export function wordValue(word: string, language: Language): number {
  let sum = 0;
  for (const letter of word) sum += letterValue(letter, language);
  return sum;
}

export function textOf(tiles: readonly Pick<Tile, "letter">[]): string {
  let word = "";
  for (const tile of tiles) word += tile.letter;
  return word;
}
