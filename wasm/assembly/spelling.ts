// The word that a search is spelling. It is always read and written eight letters at a time: a
// processor stalls when it reads eight bytes of which one has only just been written.

import { MAX_LENGTH } from "./graph";

const EACH_BYTE: u64 = 0x0101010101010101;

/** A letter is spelled with these bits flipped, which makes 1 to 26 the characters a to z. */
export const TO_ASCII: u32 = 96;

export const spelling = memory.data(MAX_LENGTH + 8, 8);

/** How many of the eight letters in `chunk` are those in `chars`. */
@inline
function matches(chunk: u64, chars: u64): u32 {
  // Adding 127 sets the top bit of every byte that is not 0.
  return <u32>popcnt(~((chunk ^ chars) + 127 * EACH_BYTE) & (128 * EACH_BYTE));
}

/** Cuts the word to `index` letters, and adds `letter`. */
@inline
export function spell(letter: u32, index: u32): void {
  const last = index & ~7;
  const shift = <u64>(index & 7) << 3;
  const kept = load<u64>(last, spelling) & ((1 << shift) - 1);
  store<u64>(last, kept | (<u64>(letter ^ TO_ASCII) << shift), spelling);
}

/** How often the word, whose last letter is at `index`, has `letter`. */
@inline
export function usesOf(letter: u32, index: u32): u32 {
  const chars = <u64>(letter ^ TO_ASCII) * EACH_BYTE;
  let uses = matches(load<u64>(spelling), chars);
  for (let at: u32 = 8; at <= index; at += 8) uses += matches(load<u64>(at, spelling), chars);
  return uses;
}
