// The word graph in memory: a double array of 32-bit slots.
//
// A node is a number, and its edge for letter L (1 to 63) lies in the slot L further on.
// Nodes interlock, each one's edges filling the gaps of others, so an edge names its letter to show
// whose it is:
//
//   | target node: 25 bits | ends a word: 1 | letter: 6 |
//
// A lookup thus costs one load a letter. A search reads all of a node's letters at once, from a
// second array. That is kept apart so that lookups have less memory to keep in the cache.

import { allLetters, letterCount, Letters } from "./alphabet";
import { allocate, get, HEAP_START } from "./memory";

export const MAX_LENGTH: u32 = 100;
export const MAX_WORDS: u32 = 8_000_000;

export const LETTER_BITS: u32 = 63;
export const ENDS_WORD: u32 = 64;
export const TARGET_SHIFT: u32 = 7;

/** The one node without edges. */
export const LEAF: u32 = 0;

/** An edge that leads to the first node. It is never 0, which stands for "no such edge". */
export let rootEdge: u32 = 0;
/** By node, the set of letters that leave it: in four bytes if the alphabet fits, or else eight. */
let letterSets: usize = 0;
let setShift: u32 = 0;

/**
 * Makes room for the graph that this instance answers from, and returns the address to copy it to.
 * Nothing may be allocated before it: a fixed address saves an instruction in every step.
 */
export function reserveGraph(slotCount: u32, root: u32): usize {
  rootEdge = (root << TARGET_SHIFT) | LETTER_BITS;
  const slots = allocate(<u64>slotCount << 2);
  setShift = letterCount < 32 ? 2 : 3;
  letterSets = allocate(<u64>(slotCount + 1) << setShift);
  return slots;
}

/** Works out each node's set of letters, once the graph has been copied in. */
export function indexGraph(slotCount: u32): void {
  for (let slot: u32 = 0; slot < slotCount; slot++) {
    const letter = letterOf(get(HEAP_START, slot));
    // An empty slot sets bit 0, which is no letter.
    const half = letterSets + ((slot - letter) << setShift) + ((letter >> 5) << 2);
    store<u32>(half, load<u32>(half) | (1 << letter));
  }
}

@inline
export function letterOf(edge: u32): u32 {
  return edge & LETTER_BITS;
}

@inline
export function endsWord(edge: u32): bool {
  return (edge & ENDS_WORD) !== 0;
}

@inline
export function targetOf(edge: u32): u32 {
  return edge >> TARGET_SHIFT;
}

/** The set of letters that can follow `edge`. */
@inline
export function lettersAfter(edge: u32): Letters {
  return load<Letters>(letterSets + (targetOf(edge) << setShift)) & allLetters;
}

/** The slot for `letter` after `edge`. It is the right edge only if it names that letter. */
@inline
export function edgeAfter(edge: u32, letter: u32): u32 {
  return load<u32>((targetOf(edge) + letter) << 2, HEAP_START);
}

/** Exported from the module only so that the reads of `prefetch` are not optimised away. */
export let prefetched: u32 = 0;

/** Brings the node after `edge` into the cache. Wasm has no instruction for that, so this reads it. */
@inline
export function prefetch(edge: u32): void {
  prefetched = <u32>lettersAfter(edge) ^ edgeAfter(edge, 13);
}
