// The text that a search is asked about, as letters. ../instance.ts writes it.

import { MAX_LENGTH } from "./graph";

/** A letter 0 is one that no word has. A query may be a few letters longer than any word. */
export const query = memory.data(MAX_LENGTH + 8, 8);

@inline
export function queryLetter(index: u32): u32 {
  return load<u8>(index, query);
}
