// Writes the graph depth first: a byte an edge, then a node's number if it was met before.

import { edgeAfter, LEAF, lettersAfter, rootEdge, targetOf } from "./graph";
import { allocate, get, set } from "./memory";

export const LAST: u32 = 64;
export const KNOWN: u32 = 128;

let numbers: usize = 0;
let numbered: u32 = 0;
let at: usize = 0;
export let packedLength: u32 = 0;

function packNode(from: u32): void {
  for (let letters = lettersAfter(from); letters !== 0; ) {
    const edge = edgeAfter(from, ctz(letters));
    letters &= letters - 1;
    const number = get(numbers, targetOf(edge));
    const known = number !== 0 || targetOf(edge) === LEAF;
    store<u8>(at++, (edge & 63) | (letters === 0 ? LAST : 0) | (known ? KNOWN : 0));
    if (known) {
      store<u32>(at, number);
      at += 4;
    } else packNode(edge);
  }
  set(numbers, targetOf(from), ++numbered);
}

export function pack(slotCount: u32): usize {
  numbers = allocate(<u64>slotCount << 2);
  const start = at = allocate(<u64>slotCount * 5);
  packNode(rootEdge);
  packedLength = <u32>(at - start);
  return start;
}
