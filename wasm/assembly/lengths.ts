// How many more letters the words after each node have. It is worked out when first asked for.

import { firstOf } from "./alphabet";
import { edgeAfter, endsWord, LEAF, targetOf } from "./edge";
import { lettersAfter, rootEdge, slotTotal } from "./graph";
import { allocate, get, set } from "./memory";

/** A set of lengths has bit N for N + 1 letters. The top bit stands for all longer ones too. */
const LONGEST: u32 = 31;
let lengthSets: usize = 0;

function measure(from: u32): u32 {
  let lengths = lengthsAfter(from);
  if (lengths !== 0 || targetOf(from) === LEAF) return lengths;
  for (let letters = lettersAfter(from); letters !== 0; letters &= letters - 1) {
    const edge = edgeAfter(from, firstOf(letters));
    const onward = measure(edge);
    lengths |= <u32>endsWord(edge) | (onward << 1) | (onward & (1 << LONGEST));
  }
  set(lengthSets, targetOf(from), lengths);
  return lengths;
}

export function measureLengths(): void {
  if (lengthSets === 0) lengthSets = allocate(<u64>slotTotal << 2);
  measure(rootEdge);
}

@inline
export function lengthsAfter(edge: u32): u32 {
  return get(lengthSets, targetOf(edge));
}

/** The set of `length` alone, or with every greater one. A length below 1 counts as 1. */
@inline
export function lengthSet(length: i32, orMore: bool): u32 {
  return select<u32>(u32.MAX_VALUE, 1, orMore) << min(<u32>max(length - 1, 0), LONGEST);
}
