// Looks up every word of a block, one after another. simd.ts is quicker on a long one.

import { edgeAfterByte, SPACE, WORK_BYTES } from "./block";
import { endsWord } from "./edge";
import { rootEdge } from "./graph";
import { allocate } from "./memory";

let block: usize = 0;

export function blockAddress(): usize {
  if (block === 0) block = allocate(WORK_BYTES);
  return block;
}

/** Replaces the block's `length` bytes by a 0 or a 1 for each word, and returns how many there are. */
export function checkBlock(length: u32): u32 {
  const end = block + length;
  store<u8>(end, SPACE);
  let answer = block;
  for (let at = block, edge = rootEdge; at <= end; at++) {
    const byte = <u32>load<u8>(at);
    if (byte === SPACE && edge !== rootEdge) store<u8>(answer++, endsWord(edge));
    edge = edgeAfterByte(edge, byte, rootEdge);
  }
  return <u32>(answer - block);
}
