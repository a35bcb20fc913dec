import { asLimit, asText } from "./arguments.ts";
import type { Instance } from "./instance.ts";
import { letterTable } from "./letter_table.ts";
import { MAX_LENGTH } from "./limits.ts";
import type { Dictionary } from "./types.ts";

type RackSearches = Pick<
  Dictionary,
  "wordsFrom" | "anagrams" | "countFrom" | "longestLength" | "longestFrom" | "bestFrom"
>;

const BLANK = 0;
const QUESTION_MARK = 63;

/** The searches for the words that a set of letters can spell. */
export function rackSearches(instance: Instance): RackSearches {
  const { alphabet, exports: wasm } = instance;
  const { addTile, clearRack } = wasm;
  const table = letterTable(alphabet);
  const oneEach = alphabet.letters.map(() => 1);

  /** Returns how many tiles the rack has. */
  function fillRack(letters: string): number {
    let tiles = 0;
    clearRack();
    for (let i = 0, { length } = asText(letters); i < length; i++) {
      const code = letters.charCodeAt(i);
      const letter = table[code];
      if (letter) tiles = addTile(letter);
      else if (code === QUESTION_MARK) tiles = addTile(BLANK);
      else if (!alphabet.isAscii) return fillFolded(letters);
    }
    return tiles;
  }

  function fillFolded(letters: string): number {
    let tiles = 0;
    clearRack();
    for (const character of alphabet.fold(letters)) {
      const letter = alphabet.numberOf(character);
      if (letter !== 0 || character === "?") tiles = addTile(letter);
    }
    return tiles;
  }

  function bestFrom(letters: string, values: readonly number[]): string | undefined {
    if (values.length !== oneEach.length || !values.every(Number.isFinite)) {
      const range = `${alphabet.letters[0]} to ${alphabet.letters.at(-1)}`;
      throw new RangeError(`Expected ${oneEach.length} finite values, one for each of ${range}.`);
    }
    values.forEach((value, index) => wasm.setValue(index + 1, value));
    fillRack(letters);
    wasm.bestFrom();
    return instance.takeFound()[0];
  }

  return {
    wordsFrom(letters, options) {
      fillRack(letters);
      wasm.listFrom(1, asLimit(options));
      return instance.takeFound();
    },
    anagrams(letters, options) {
      wasm.listFrom(fillRack(letters), asLimit(options));
      return instance.takeFound();
    },
    countFrom(letters) {
      fillRack(letters);
      return wasm.countFrom();
    },
    longestLength(letters, enough = MAX_LENGTH, ...rest: unknown[]) {
      fillRack(letters);
      // In `racks.map(longestLength)`, the second argument is an index and the third the array.
      const stopAt = rest.length > 0 ? MAX_LENGTH : enough;
      return wasm.longestLength(Math.max(0, Math.min(stopAt, MAX_LENGTH)));
    },
    longestFrom: (letters) => bestFrom(letters, oneEach),
    bestFrom,
  };
}
