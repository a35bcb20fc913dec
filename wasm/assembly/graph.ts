// The word graph in memory: a double array of 32-bit slots.
//
// A node is the index of a slot. That slot holds the set of letters that leave the node, and the
// edge for letter L (a = 1 to z = 26) lies L slots further on. Nodes interlock, each one's edges
// filling the gaps of others, so an edge names its letter to show whose it is:
//
//   edge   | target node: 26 bits | ends a word: 1 | letter: 5 |
//   node   | letters z to a: 26   | 0              | 0         |
//
// A lookup thus costs one load a letter, and a search reads all of a node's letters at once.

import { allocate, HEAP_START } from "./memory";

export const LETTERS: u32 = 26;
export const LONGEST_WORD: u32 = 100;
export const MOST_WORDS: u32 = 4_000_000;

/** Bits 1 to 26: a set of letters has bit L for letter L. */
export const ALL_LETTERS: u32 = (1 << 27) - 2;
export const LETTER_BITS: u32 = 31;
export const ENDS_WORD: u32 = 32;
export const TARGET_SHIFT: u32 = 6;
export const SET_SHIFT: u32 = 5;

/** The one node without edges. */
export const LEAF: u32 = 0;

/** An edge that leads to the first node. It is never 0, which stands for "no such edge". */
export let rootEdge: u32 = 0;

/**
 * Makes room for the graph that this instance answers from, and returns the address to copy it to.
 * Nothing may be allocated before it: a fixed address saves an instruction in every step.
 */
export function reserveGraph(slotCount: u32, root: u32): usize {
  rootEdge = (root << TARGET_SHIFT) | LETTER_BITS;
  return allocate(<u64>slotCount << 2);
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
  return load<u32>(targetOf(edge) << 2, HEAP_START) >> SET_SHIFT;
}

/** The slot for `letter` after `edge`. It is the right edge only if it names that letter. */
@inline
export function edgeAfter(edge: u32, letter: u32): u32 {
  return load<u32>((targetOf(edge) + letter) << 2, HEAP_START);
}
