import { asLimit, asText } from "./arguments.ts";
import type { Instance } from "./instance.ts";
import { numbersOf } from "./letter_table.ts";
import { MAX_EDITS, MAX_LENGTH, MAX_UNFOLDED_LENGTH } from "./limits.ts";
import type { SearchOptions } from "./types.ts";

/** Gives the same words, those of the narrowest tier first. */
type ByTier = (words: string[]) => string[];

/** `Dictionary.near`. */
export function near(
  instance: Instance,
  byTier: ByTier,
  word: string,
  edits: number,
  options?: SearchOptions,
): string[] {
  if (!Number.isInteger(edits) || edits < 1 || edits > MAX_EDITS) {
    throw new RangeError(`Expected 1 to ${MAX_EDITS} edits, but got ${edits}.`);
  }
  const limit = asLimit(options);
  if (asText(word).length > MAX_UNFOLDED_LENGTH) return [];
  const letters = numbersOf(instance.alphabet, word);
  if (letters.length > MAX_LENGTH + edits) return [];

  const wasm = instance.exports;
  wasm.clearQuery();
  for (const letter of letters) wasm.addToQuery(letter);
  let found: string[] = [];
  // A walk for each distance costs little more than the last alone, and a limit may save that one.
  for (let distance = 0; distance <= edits && found.length < limit; distance++) {
    wasm.listNear(distance);
    found = found.concat(byTier(instance.takeFound()));
  }
  return found.slice(0, limit);
}
