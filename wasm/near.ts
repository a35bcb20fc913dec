import { asLimit, asText } from "./arguments.ts";
import { MAX_EDITS } from "./limits.ts";
import type { Parts } from "./tiers.ts";
import { ALL_TIERS, type Dictionary, type SearchOptions } from "./types.ts";

/** The same words, those of the narrowest tier first. */
function byTier(words: string[], tierOf: Dictionary["tierOf"]): string[] {
  const tiers = words.map(tierOf);
  return ALL_TIERS.flatMap((tier) => words.filter((_, index) => tiers[index] === tier));
}

/** `Dictionary.near`. */
export function near(
  { instance, marks }: Parts<unknown>,
  tierOf: Dictionary["tierOf"],
  word: string,
  edits: number,
  options?: SearchOptions,
): string[] {
  if (!Number.isInteger(edits) || edits < 1 || edits > MAX_EDITS) {
    throw new RangeError(`Expected 1 to ${MAX_EDITS} edits, but got ${edits}.`);
  }
  const limit = asLimit(options);
  const length = instance.writeQuery(asText(word));
  if (length < 0) return [];

  const wasm = instance.exports;
  const hasTiers = marks.some(({ length }) => length > 0);
  const found: string[] = [];
  wasm.readQuery(length);
  // A walk for each distance costs little more than the last alone, and a limit may save that one.
  for (let distance = 0; distance <= edits && found.length < limit; distance++) {
    wasm.listNear(distance);
    const words = instance.takeFound();
    for (const near of hasTiers && words.length > 1 ? byTier(words, tierOf) : words) {
      if (found.length < limit) found.push(near);
    }
  }
  return found;
}
