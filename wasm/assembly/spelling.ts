// The word that a search is spelling. It is always read and written eight letters at a time: a
// processor stalls when it reads eight bytes of which one has only just been written.

import { charOfLetter, LONGEST_WORD } from "./graph";

const EACH_BYTE: u64 = 0x0101010101010101;

export const spelling = memory.data(LONGEST_WORD + 8, 8);

/** How many of the eight characters in `chunk` are those in `chars`. */
@inline
function matches(chunk: u64, chars: u64): u32 {
  // Adding 127 sets the top bit of every byte that is not 0.
  return <u32>popcnt(~((chunk ^ chars) + 127 * EACH_BYTE) & (128 * EACH_BYTE));
}

/** Cuts the word to `length` letters, adds `letter`, and returns how often the word now has it. */
@inline
export function spell(length: u32, letter: u32): u32 {
  const char = <u64>charOfLetter(letter);
  const last = length & ~7;
  const shift = <u64>(length & 7) << 3;
  const chunk = (load<u64>(last, spelling) & ((1 << shift) - 1)) | (char << shift);
  store<u64>(last, chunk, spelling);

  let uses = matches(chunk, char * EACH_BYTE);
  for (let at: u32 = 0; at < last; at += 8) uses += matches(load<u64>(at, spelling), char * EACH_BYTE);
  return uses;
}
