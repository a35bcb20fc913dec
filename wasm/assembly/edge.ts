// The word graph in memory: a double array of 32-bit slots.
//
// A node is a number, and its edge for letter L (1 to 63) lies in the slot L further on.
// Nodes interlock, each one's edges filling the gaps of others, so an edge names its letter to show
// whose it is:
//
//   | target node: 25 bits | ends a word: 1 | letter: 6 |
//
// A lookup thus costs one load a letter.

/** Where the slots start. A fixed address saves an instruction in every step. */
export const SLOTS: usize = 1 << 16;

export const LETTER_BITS: u32 = 63;
export const ENDS_WORD: u32 = 64;
export const TARGET_SHIFT: u32 = 7;

/** The one node without edges. */
export const LEAF: u32 = 0;

export function letterOf(edge: u32): u32 {
  return edge & LETTER_BITS;
}

export function endsWord(edge: u32): bool {
  return (edge & ENDS_WORD) !== 0;
}

export function targetOf(edge: u32): u32 {
  return edge >> TARGET_SHIFT;
}

/** The slot for `letter` after `edge`. It is the right edge only if it names that letter. */
export function edgeAfter(edge: u32, letter: u32): u32 {
  return load<u32>((targetOf(edge) + letter) << 2, SLOTS);
}
