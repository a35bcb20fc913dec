// Words on their way to JavaScript. They go in batches, so a list of any length needs little memory.

import { LONGEST_WORD } from "./graph";
import { takeWords } from "./host";
import { spelling } from "./spelling";

/** A power of two, so that one bit tells a full batch. */
const BATCH_BYTES: u32 = 1 << 14;
const ONE_WORD: u32 = 1 << 16;

/** The word that fills a batch may run past its end, and is copied eight bytes at a time. */
const batch = memory.data(BATCH_BYTES + LONGEST_WORD + 8, 16);
/** The batch's count of words in the high half and of bytes in the low: one addition moves both. */
let filled: u32 = 0;

/**
 * Adds the first `length` letters spelled to the batch, after their length. They are copied even if
 * not `wanted`, which costs less than a branch that the processor cannot predict.
 */
@inline
export function emitIf(wanted: bool, length: u32): void {
  const to = filled % ONE_WORD;
  store<u64>(to, (load<u64>(spelling) << 8) | length, batch);
  for (let at: u32 = 7; at < length; at += 8) store<u64>(to + at, load<u64>(at, spelling), batch + 1);
  filled += (ONE_WORD + 1 + length) & -<u32>wanted;
}

/** Whether the batch must be flushed before another word. */
@inline
export function isFull(): bool {
  return (filled & BATCH_BYTES) !== 0;
}

/** Forgets the words not yet handed over. */
@inline
export function discard(): void {
  filled = 0;
}

export function flush(): void {
  if (filled > 0) takeWords(batch, filled % ONE_WORD, filled / ONE_WORD);
  discard();
}
