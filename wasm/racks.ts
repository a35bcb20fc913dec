import { asLimit, asMaxLength, asMinLength, asText } from "./arguments.ts";
import type { Instance } from "./instance.ts";
import { letterTable } from "./letter_table.ts";
import { MAX_LENGTH } from "./limits.ts";
import type { CoreDictionary } from "./types.ts";

type RackSearches = Pick<
  CoreDictionary,
  "wordsFrom" | "countFrom" | "longestLength" | "longestFrom" | "bestFrom"
>;

const BLANK = 0;
const QUESTION_MARK = 63;

/** Makes the function that sets the module's rack to some letters, and returns how many tiles that is. */
export function rackFiller(
  { alphabet, exports: { addTile, clearRack } }: Instance,
): (letters: string) => number {
  const table = letterTable(alphabet);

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

  return fillRack;
}

/** The searches for the words that a set of letters can spell. */
export function rackSearches(instance: Instance): RackSearches {
  const { alphabet, exports: wasm } = instance;
  const fillRack = rackFiller(instance);
  const oneEach = alphabet.letters.map(() => 1);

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
      wasm.listFrom(asMinLength(options), asMaxLength(options), asLimit(options));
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
