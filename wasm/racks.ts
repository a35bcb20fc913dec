import { asLimit, asMaxLength, asMinLength, asText } from "./arguments.ts";
import type { Instance } from "./instance.ts";
import { MAX_LENGTH } from "./limits.ts";
import type { CoreDictionary } from "./types.ts";

type RackSearches = Pick<
  CoreDictionary,
  "wordsFrom" | "countFrom" | "longestLength" | "longestFrom" | "bestFrom"
>;

/** Sets the module's rack to `letters`, and returns how many tiles that is. */
export function fillRack({ alphabet, exports: wasm }: Instance, letters: string): number {
  let tiles = wasm.readRack(asText(letters));
  if (tiles >= 0) return tiles;
  tiles = 0;
  wasm.clearRack();
  for (const character of alphabet.fold(letters)) {
    // A blank is letter 0.
    const letter = alphabet.numberOf(character);
    if (letter !== 0 || character === "?") tiles = wasm.addTile(letter);
  }
  return tiles;
}

/** The searches for the words that a set of letters can spell. */
export function rackSearches(instance: Instance): RackSearches {
  const { alphabet, exports: wasm } = instance;
  const oneEach = alphabet.letters.map(() => 1);

  function bestFrom(letters: string, values: readonly number[]): string | undefined {
    if (values?.length !== oneEach.length || !values.every(Number.isFinite)) {
      const range = `${alphabet.letters[0]} to ${alphabet.letters.at(-1)}`;
      throw new RangeError(`Expected ${oneEach.length} finite values, one for each of ${range}.`);
    }
    values.forEach((value, index) => wasm.setValue(index + 1, value));
    fillRack(instance, letters);
    wasm.bestFrom();
    return instance.takeFound()[0];
  }

  return {
    wordsFrom(letters, options) {
      fillRack(instance, letters);
      wasm.listFrom(asMinLength(options), asMaxLength(options), asLimit(options));
      return instance.takeFound();
    },
    countFrom(letters) {
      fillRack(instance, letters);
      return wasm.countFrom();
    },
    longestLength(letters, enough = MAX_LENGTH, ...rest: unknown[]) {
      fillRack(instance, letters);
      // In `racks.map(longestLength)`, the second argument is an index and the third the array.
      const stopAt = rest.length > 0 ? MAX_LENGTH : enough;
      return wasm.longestLength(Math.max(0, Math.min(stopAt, MAX_LENGTH)));
    },
    longestFrom: (letters) => bestFrom(letters, oneEach),
    bestFrom,
  };
}
