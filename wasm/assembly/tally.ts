// Counts the letters of one word.

import { MAX_LETTERS } from "./alphabet";

const tally = memory.data(1 + MAX_LETTERS, 8);

@inline
export function clearTally(): void {
  // Eight stores take less time than the call that `memory.fill` makes.
  for (let at: u32 = 0; at <= MAX_LETTERS; at += 32) {
    store<u64>(at, 0, tally);
    store<u64>(at, 0, tally + 8);
    store<u64>(at, 0, tally + 16);
    store<u64>(at, 0, tally + 24);
  }
}

/** Counts one more of `letter`, and returns how many that makes. */
@inline
export function countLetter(letter: u32): u32 {
  const count = <u32>load<u8>(letter, tally) + 1;
  store<u8>(letter, count, tally);
  return count;
}
