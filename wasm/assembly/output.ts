// Words on their way to JavaScript. They go in batches, so a list of any length needs little memory.

import { charOfLetter, LONGEST_WORD } from "./graph";
import { takeWords } from "./host";

const SPACE: u8 = 32;
const BATCH_BYTES: u32 = 8192;
/** Words are copied 16 bytes at a time, so each buffer has that much to spare. */
const WORD_BYTES = LONGEST_WORD + 16;

/** The word that a search is spelling. */
const spelling = memory.data(WORD_BYTES, 16);
const batch = memory.data(BATCH_BYTES + WORD_BYTES, 16);
let used: u32 = 0;

@inline
export function spell(index: u32, letter: u32): void {
  store<u8>(spelling + index, charOfLetter(letter));
}

/** Adds the first `length` letters spelled to the batch. */
@inline
export function emit(length: u32): void {
  if (used >= BATCH_BYTES) flush();
  const to = batch + used;
  for (let i: u32 = 0; i < length; i += 16) {
    store<u64>(to + i, load<u64>(spelling + i));
    store<u64>(to + i, load<u64>(spelling + i, 8), 8);
  }
  store<u8>(to + length, SPACE);
  used += length + 1;
}

/** Forgets the words not yet handed over. */
@inline
export function discard(): void {
  used = 0;
}

export function flush(): void {
  if (used > 0) takeWords(batch, used - 1);
  used = 0;
}
