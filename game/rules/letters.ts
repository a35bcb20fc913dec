export const ALPHABET = "abcdefghijklmnopqrstuvwxyz";
export const VOWELS = "aeiou";

export const SHORTEST_WORD = 2;
export const LONGEST_WORD = 15;

/** Points for a to z. */
// deno-fmt-ignore
export const LETTER_VALUES: readonly number[] = [
  1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10,
];

/** A letter in play. Actions name it by `id`, so a key and a tap are one thing to the rules. */
export interface Tile {
  readonly id: number;
  readonly letter: string;
}

export function letterValue(letter: string): number {
  return LETTER_VALUES[ALPHABET.indexOf(letter.toLowerCase())] ?? 0;
}

/** The sum of a word's letter values. */
export function wordValue(word: string): number {
  let sum = 0;
  for (const letter of word) sum += letterValue(letter);
  return sum;
}

export function spell(tiles: readonly Pick<Tile, "letter">[]): string {
  let word = "";
  for (const tile of tiles) word += tile.letter;
  return word;
}
