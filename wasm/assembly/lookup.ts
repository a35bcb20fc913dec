import { isAscii, letterOfChar } from "./alphabet";
import { edgeAfterByte, SPACE, WORK_BYTES } from "./block";
import { edgeAfter, endsWord, letterOf, TARGET_SHIFT } from "./edge";
import { lettersAfter, rootEdge } from "./graph";
import { charCodeAt, lengthOf } from "./host";
import { allocate } from "./memory";

/** No edge, as it has no letter. It tells the binding to fold the text and ask again. */
export const NEEDS_FOLDING: u32 = 1 << TARGET_SHIFT;

/** The edge that `text` leads to from `edge`, or 0 if no word goes that way. */
@inline
export function follow(edge: u32, text: externref): u32 {
  for (let i = 0, length = lengthOf(text); i < length; i++) {
    const letter = letterOfChar(charCodeAt(text, i));
    if (letter === 0) return isAscii ? 0 : NEEDS_FOLDING;
    edge = edgeAfter(edge, letter);
    if (letterOf(edge) === letter) continue;
    // An accent may follow, which would make it another letter.
    if (isAscii || i + 1 === length) return 0;
    return letterOfChar(charCodeAt(text, i + 1)) === 0 ? NEEDS_FOLDING : 0;
  }
  return edge;
}

export function find(text: externref): u32 {
  return follow(rootEdge, text);
}

/** `find` for an alphabet that `isAscii`. It is a fifth quicker without the table. */
export function findAscii(text: externref): u32 {
  let edge = rootEdge;
  for (let i = 0, length = lengthOf(text); i < length; i++) {
    const letter = (charCodeAt(text, i) | 32) - 96;
    if (letter - 1 >= 26) return 0;
    edge = edgeAfter(edge, letter);
    if (letterOf(edge) !== letter) return 0;
  }
  return edge;
}

/** The edge for `letter` after `edge`, or 0. */
export function step(edge: u32, letter: u32): u32 {
  const next = edgeAfter(edge, letter);
  return letterOf(next) === letter ? next : 0;
}

export function firstEdge(): u32 {
  return rootEdge;
}

/** The first letter beyond `letter` that can follow `edge`, or 64. */
export function nextLetter(edge: u32, letter: u32): u32 {
  return <u32>ctz(lettersAfter(edge) & (<u64>-2 << letter));
}

let block: usize = 0;

export function blockAddress(): usize {
  if (block === 0) block = allocate(WORK_BYTES);
  return block;
}

/**
 * Replaces the block's `length` bytes by a 0 or a 1 for each word, and returns how many there are.
 * simd.ts is quicker on a long one.
 */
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
