// Words on their way to JavaScript. They go in batches, so a list of any length needs little memory.

import { LONGEST_WORD } from "./graph";
import { takeWords } from "./host";
import { spelling } from "./spelling";

const BATCH_BYTES: u32 = 16384;
/** Words up to this long are copied in two moves. */
const SHORT_WORD: u32 = 16;

/** The word that fills a batch may run past its end. */
const batch = memory.data(BATCH_BYTES + 1 + LONGEST_WORD, 16);
let used: u32 = 0;
let count: u32 = 0;

/**
 * Adds the first `length` letters spelled to the batch. They are copied even if not `wanted`, which
 * costs less than a branch that the processor cannot predict.
 */
@inline
export function emitIf(wanted: bool, length: u32): void {
  const to = used;
  store<u8>(to, length, batch);
  store<u64>(to, load<u64>(spelling), batch + 1);
  store<u64>(to, load<u64>(spelling, 8), batch + 9);
  if (length > SHORT_WORD) memory.copy(batch + 1 + to, spelling, length);
  used = to + ((length + 1) & -<u32>wanted);
  count += <u32>wanted;
  if (used >= BATCH_BYTES) flush();
}

/** Forgets the words not yet handed over. */
@inline
export function discard(): void {
  used = count = 0;
}

export function flush(): void {
  if (used > 0) takeWords(batch, used, count);
  discard();
}
