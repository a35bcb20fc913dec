// The graph that this instance answers from. A search reads all of a node's letters at once, from an
// array beside the slots. That is kept apart so that lookups have less memory to keep in the cache.

import { allLetters, isNarrow, Letters } from "./alphabet";
import { edgeAfter, LETTER_BITS, letterOf, SLOTS, TARGET_SHIFT, targetOf } from "./edge";
import { allocate, get } from "./memory";

export const MAX_LENGTH: u32 = 100;
export const MAX_WORDS: u32 = 8_000_000;

/** An edge that leads to the first node. It is never 0, which stands for "no such edge". */
export let rootEdge: u32 = 0;
export let slotTotal: u32 = 0;
/** By node, the set of letters that leave it: in four bytes if the alphabet fits, or else eight. */
let letterSets: usize = 0;
let setShift: u32 = 0;

/**
 * Makes room for the graph that this instance answers from, and returns the address to copy it to.
 * Nothing may be allocated before it, so that it lands at `SLOTS`.
 */
export function reserveGraph(slotCount: u32, root: u32): usize {
  rootEdge = (root << TARGET_SHIFT) | LETTER_BITS;
  slotTotal = slotCount;
  const slots = allocate(<u64>slotCount << 2);
  setShift = isNarrow() ? 2 : 3;
  letterSets = allocate(<u64>(slotCount + 1) << setShift);
  return slots;
}

/** Works out each node's set of letters, once the graph has been copied in. */
export function indexGraph(): void {
  for (let slot: u32 = 0, end = slotTotal; slot < end; slot++) {
    const letter = letterOf(get(SLOTS, slot));
    const half = letterSets + ((slot - letter) << setShift) + ((letter >> 5) << 2);
    store<u32>(half, load<u32>(half) | (<u32>(letter !== 0) << letter));
  }
}

/** The set of letters that can follow `edge`. */
export function lettersAfter(edge: u32): Letters {
  return load<Letters>(letterSets + (targetOf(edge) << setShift)) & allLetters;
}

/** The same but quicker, for an alphabet that `isNarrow`. */
export function narrowLettersAfter(edge: u32): u32 {
  return get(letterSets, targetOf(edge));
}

/** Exported from the module only so that the reads of `prefetch` are not optimised away. */
export let prefetched: u32 = 0;

/** Brings the node after `edge` into the cache. Wasm has no instruction for that, so this reads it. */
@inline
export function prefetch(edge: u32, narrow: bool): void {
  prefetched = (narrow ? narrowLettersAfter(edge) : <u32>lettersAfter(edge)) ^ edgeAfter(edge, 13);
}
