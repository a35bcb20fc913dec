// The word graph in memory: a double array of 32-bit slots.
//
// A node is a number, and its edge for letter L (a = 1 to z = 26) lies in the slot L further on.
// Nodes interlock, each one's edges filling the gaps of others, so an edge names its letter to show
// whose it is:
//
//   | target node: 26 bits | ends a word: 1 | letter: 5 |
//
// A lookup thus costs one load a letter. A search reads all of a node's letters at once, from a
// second array. That is kept apart so that lookups have less memory to keep in the cache.

import { allocate, get, HEAP_START, set } from "./memory";

export const LETTERS: u32 = 26;
export const LONGEST_WORD: u32 = 100;
export const MOST_WORDS: u32 = 4_000_000;

/** Bits 1 to 26: a set of letters has bit L for letter L. */
export const ALL_LETTERS: u32 = (1 << 27) - 2;
export const LETTER_BITS: u32 = 31;
export const ENDS_WORD: u32 = 32;
export const TARGET_SHIFT: u32 = 6;

/** The one node without edges. */
export const LEAF: u32 = 0;

/** An edge that leads to the first node. It is never 0, which stands for "no such edge". */
export let rootEdge: u32 = 0;
/** By node, the set of letters that leave it. */
let letterSets: usize = 0;

/**
 * Makes room for the graph that this instance answers from, and returns the address to copy it to.
 * Nothing may be allocated before it: a fixed address saves an instruction in every step.
 */
export function reserveGraph(slotCount: u32, root: u32): usize {
  rootEdge = (root << TARGET_SHIFT) | LETTER_BITS;
  const slots = allocate(<u64>slotCount << 2);
  letterSets = allocate(<u64>slotCount << 2);
  return slots;
}

/** Works out each node's set of letters, once the graph has been copied in. */
export function indexGraph(slotCount: u32): void {
  for (let slot: u32 = 0; slot < slotCount; slot++) {
    const letter = letterOf(get(HEAP_START, slot));
    const node = slot - letter;
    set(letterSets, node, get(letterSets, node) | ((1 << letter) & ALL_LETTERS));
  }
}

/** 1 to 26 for a letter in either case. Any other character gives a number that fails `isLetter`. */
@inline
export function letterOfChar(char: u32): u32 {
  return (char | 32) - 96;
}

@inline
export function isLetter(letter: u32): bool {
  return letter - 1 < LETTERS;
}

@inline
export function charOfLetter(letter: u32): u32 {
  return letter + 96;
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
export function lettersAfter(edge: u32): u32 {
  return get(letterSets, targetOf(edge));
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
  prefetched = lettersAfter(edge) ^ edgeAfter(edge, LETTERS / 2);
}
