import type { Alphabet } from "./alphabet.ts";

/** As in assembly/alphabet.ts. */
const TABLE_SIZE = 0x3100;

const tables = new WeakMap<Alphabet, Uint8Array>();

/**
 * By UTF-16 unit, the number of the letter that it folds to wherever it stands. Text with a unit
 * that has 0 here must go through `fold`, which is many times slower.
 */
export function letterTable(alphabet: Alphabet): Uint8Array {
  const table = tables.get(alphabet) ?? makeTable(alphabet);
  tables.set(alphabet, table);
  return table;
}

function makeTable({ letters, fold, foldAccents, numberOf }: Alphabet): Uint8Array {
  const table = new Uint8Array(TABLE_SIZE);
  const accented = foldAccents
    ? Array.from({ length: 64 }, (_, i) => String.fromCharCode(0xc0 + i))
    : [];
  for (const character of [...letters, ...letters.map((one) => one.toUpperCase()), ...accented]) {
    // A mark may join the letter before it, and Σ has another small form at the end of a word.
    const standsAlone = !/\p{M}/u.test(character) &&
      fold(`a${character}`) === `a${fold(character)}`;
    if (character.length === 1 && standsAlone) {
      table[character.charCodeAt(0)] = numberOf(fold(character));
    }
  }
  return table;
}

/** The numbers of the characters that `text` folds to. 0 stands for one that is no letter. */
export function numbersOf(alphabet: Alphabet, text: string): number[] {
  return [...alphabet.fold(text)].map(alphabet.numberOf);
}
