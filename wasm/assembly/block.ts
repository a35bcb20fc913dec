// A block of text whose words are to be looked up: a byte for each character. ../text.ts writes it.

import { edgeAfter, ENDS_WORD, letterOf } from "./edge";

/** What a block holds besides letters. None of them matches an edge. */
export const SPACE: u32 = 64;
export const NO_LETTER: u32 = 65;
/** Stands for a whole word that the binding has found by itself. */
export const KNOWN_WORD: u32 = 66;

export const LANES: u32 = 32;
/** Not a power of two, at which the lanes would push each other out of the cache. */
export const LANE: u32 = 1024 + 64;
export const BLOCK_BYTES: u32 = LANES * LANE;
/** A block and the spaces that end its last word. As much again after it is room to work in. */
export const ROW: u32 = BLOCK_BYTES + 128;
/** After those, eight bytes for each value of a byte: which of its bits are set. */
export const PICKS: u32 = 2 * ROW;
export const WORK_BYTES: u32 = PICKS + 256 * 8;

/** The edge after `byte`. A space goes back to `root`, and a miss gives 0, which leads nowhere. */
@inline
export function edgeAfterByte(edge: u32, byte: u32, root: u32): u32 {
  const slot = edgeAfter(edge, byte);
  const missed = select(root, select<u32>(ENDS_WORD, 0, byte === KNOWN_WORD), byte === SPACE);
  return select(slot, missed, letterOf(slot) === byte);
}
