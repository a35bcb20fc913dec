import { asText } from "./arguments.ts";
import type { Instance } from "./instance.ts";
import { letterTable } from "./letter_table.ts";
import { MAX_LENGTH } from "./limits.ts";
import type { Dictionary } from "./types.ts";

type RackSearches = Pick<
  Dictionary,
  "wordsFrom" | "countFrom" | "longestLength" | "longestFrom" | "bestFrom"
>;

const BLANK = 0;
const QUESTION_MARK = 63;

/** The searches for the words that a set of letters can spell. */
export function rackSearches(instance: Instance): RackSearches {
  const { alphabet, exports: wasm } = instance;
  const { addTile, clearRack } = wasm;
  const table = letterTable(alphabet);
  const oneEach = alphabet.letters.map(() => 1);

  function fillRack(letters: string): void {
    clearRack();
    for (let i = 0, { length } = asText(letters); i < length; i++) {
      const code = letters.charCodeAt(i);
      const letter = table[code];
      if (letter) addTile(letter);
      else if (code === QUESTION_MARK) addTile(BLANK);
      else if (!alphabet.isAscii) return fillFolded(letters);
    }
  }

  function fillFolded(letters: string): void {
    clearRack();
    for (const character of alphabet.fold(letters)) {
      const letter = alphabet.numberOf(character);
      if (letter !== 0 || character === "?") addTile(letter);
    }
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
    wordsFrom(letters) {
      fillRack(letters);
      wasm.listFrom();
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
