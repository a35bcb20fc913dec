// Looks up every word of a block of text.
//
// One lookup is a chain of loads, each waiting for the one before. So the block is cut into eight
// lanes that are walked together, a byte of each a turn and with no branch, and their loads overlap.

import { edgeAfter, ENDS_WORD, letterOf, rootEdge } from "./graph";
import { allocate, set } from "./memory";

/** What a block holds besides letters. None of them matches an edge. ../text.ts repeats them. */
const SPACE: u32 = 64;
/** 65 is any other character. This stands for a whole word that the binding has found by itself. */
const KNOWN_WORD: u32 = 66;

/** Not a power of two, at which the lanes would share lines of the cache. */
const LANE: u32 = 2048 + 64;
export const BLOCK_BYTES: u32 = 8 * LANE;
/** Spaces after the block end its last word. */
const ROW: u32 = BLOCK_BYTES + 128;

const EACH_BYTE: u64 = 0x0101010101010101;
const TOP_BITS: u64 = 128 * EACH_BYTE;

/** The block, and a row further on, the low byte of the edge that each of its bytes led to. */
let block: usize = 0;
/** By byte, the edge to go on from when it matches none. */
const fallbacks = memory.data((KNOWN_WORD + 1) * 4, 4);

export function blockAddress(): usize {
  if (block === 0) block = allocate(2 * ROW);
  return block;
}

/** The top bit of each of eight ASCII bytes that is from `first` to `last`. */
@inline
function within(bytes: u64, first: u64, last: u64): u64 {
  return (bytes + (128 - first) * EACH_BYTE) & ~(bytes + (127 - last) * EACH_BYTE) & TOP_BITS;
}

/** Turns `length` bytes of ASCII in the block into the letters a to z, spaces and the rest. */
export function readAscii(length: u32): void {
  for (let at = block, end = block + length; at < end; at += 8) {
    const bytes = load<u64>(at) & ~TOP_BITS;
    const letters = within(bytes | (32 * EACH_BYTE), 97, 122);
    const spaces = within(bytes, 9, 13) | within(bytes, 32, 32);
    const others = (letters ^ TOP_BITS) >> 1;
    const numbers = bytes & (letters - (letters >> 7)) & (31 * EACH_BYTE);
    store<u64>(at, numbers | others | (((letters | spaces) ^ TOP_BITS) >> 7));
  }
}

@inline
function step(edge: u32, byte: u32): u32 {
  const slot = edgeAfter(edge, byte);
  return select(slot, load<u32>(byte << 2, fallbacks), letterOf(slot) === byte);
}

/** Walks on from the end of a lane to the end of its last word, which the next lane misread. */
function finishWord(edge: u32, at: usize): void {
  for (; load<u8>(at) !== SPACE; at++) store<u8>(at, edge = step(edge, load<u8>(at)), ROW);
}

function walkLanes(): void {
  let a = rootEdge, b = a, c = a, d = a, e = a, f = a, g = a, h = a;
  for (let at = block, end = block + LANE; at < end; at++) {
    store<u8>(at, a = step(a, load<u8>(at, 0 * LANE)), 0 * LANE + ROW);
    store<u8>(at, b = step(b, load<u8>(at, 1 * LANE)), 1 * LANE + ROW);
    store<u8>(at, c = step(c, load<u8>(at, 2 * LANE)), 2 * LANE + ROW);
    store<u8>(at, d = step(d, load<u8>(at, 3 * LANE)), 3 * LANE + ROW);
    store<u8>(at, e = step(e, load<u8>(at, 4 * LANE)), 4 * LANE + ROW);
    store<u8>(at, f = step(f, load<u8>(at, 5 * LANE)), 5 * LANE + ROW);
    store<u8>(at, g = step(g, load<u8>(at, 6 * LANE)), 6 * LANE + ROW);
    store<u8>(at, h = step(h, load<u8>(at, 7 * LANE)), 7 * LANE + ROW);
  }
  // Backwards, so that of a word across several lanes, the lane that saw its start has the last say.
  finishWord(g, block + 7 * LANE);
  finishWord(f, block + 6 * LANE);
  finishWord(e, block + 5 * LANE);
  finishWord(d, block + 4 * LANE);
  finishWord(c, block + 3 * LANE);
  finishWord(b, block + 2 * LANE);
  finishWord(a, block + LANE);
}

/** A bit for each of the 64 bytes from `start` that is a space. */
@inline
function spacesAt(start: usize): u64 {
  let spaces: u64 = 0;
  for (let at: u32 = 0; at < 64; at += 8) {
    const found = ~((load<u64>(start + at) ^ (SPACE * EACH_BYTE)) + 127 * EACH_BYTE) & TOP_BITS;
    spaces |= ((found * 0x0002040810204081) >> 56) << at;
  }
  return spaces;
}

/** Replaces the block's `length` bytes by a 0 or a 1 for each word, and returns how many there are. */
export function checkBlock(length: u32): u32 {
  set(fallbacks, SPACE, rootEdge);
  set(fallbacks, KNOWN_WORD, ENDS_WORD);
  const isShort = length < 2 * LANE;
  memory.fill(block + length, <u8>SPACE, isShort ? 128 : ROW - length);
  if (isShort) {
    for (let at = block, edge = rootEdge; at < block + length; at++) {
      store<u8>(at, edge = step(edge, load<u8>(at)), ROW);
    }
  } else {
    walkLanes();
  }

  let answer = block;
  for (let start = block, end = block + length; start < end; start += 64) {
    const spaces = spacesAt(start);
    const spaceAfter = <u64>(load<u8>(start, 64) === SPACE) << 63;
    for (let ends = ~spaces & ((spaces >> 1) | spaceAfter); ends !== 0; ends &= ends - 1) {
      store<u8>(answer++, (load<u8>(start + <u32>ctz(ends), ROW) / ENDS_WORD) & 1);
    }
  }
  return <u32>(answer - block);
}
