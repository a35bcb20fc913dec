import * as fc from "fast-check";
import { A_TO_Z } from "./alphabet.ts";

export const POLISH = "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż";

/** 63 letters, out of Unicode's order, of one to four bytes in UTF-8. */
export const WIDEST = `я𐌰${A_TO_Z}абвгдежзиклмнопрстуфхцчшщ'ñあ한ქ-7ωψ𐐨`;

/** Alphabets for property tests, each with a few letters from the edges of its layout. */
export const ALPHABETS = [
  { alphabet: A_TO_Z, few: "abz" },
  { alphabet: POLISH, few: "ąwxż" },
  { alphabet: WIDEST, few: "я𐌰д한𐐨" },
];

/** Text of `minLength` to `maxLength` of the characters in `letters`. */
export function textOf(
  letters: string,
  minLength: number,
  maxLength: number,
): fc.Arbitrary<string> {
  return fc.array(fc.constantFrom(...letters), { minLength, maxLength, size: "max" })
    .map((characters) => characters.join(""));
}

/** Lists of words. Few letters make words share their starts and ends; all of them fill nodes. */
export function listsOf({ alphabet, few }: typeof ALPHABETS[number]): fc.Arbitrary<string[]> {
  return fc.oneof(
    fc.array(textOf(few, 1, 6), { maxLength: 200, size: "max" }),
    fc.array(textOf(alphabet + few.repeat(4), 1, 3), { maxLength: 400, size: "max" }),
  );
}

/** `words` without repeats, in the order of `alphabet`. */
export function inOrder(words: Iterable<string>, alphabet: string): string[] {
  const letters = [...alphabet];
  const keyOf = (word: string): string =>
    String.fromCharCode(...Array.from(word, (letter) => letters.indexOf(letter)));
  return [...new Set(words)].map((word) => ({ word, key: keyOf(word) }))
    .sort((a, b) => a.key < b.key ? -1 : 1).map(({ word }) => word);
}

/** Whether the tiles of `rack` can spell `word`, found by taking them one at a time. */
export function canSpell(word: string, rack: string): boolean {
  const tiles = [...rack];
  return [...word].every((letter) => {
    const at = tiles.indexOf(tiles.includes(letter) ? letter : "?");
    return at >= 0 && tiles.splice(at, 1);
  });
}
