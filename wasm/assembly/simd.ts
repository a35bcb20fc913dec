// Looks up every word of a block, 32 at a time.
//
// One lookup is a chain of loads, each waiting for the one before. So the block is cut into lanes that
// are walked together, a byte of each a turn and with no branch, and their loads overlap.
//
// This is a module of its own, so that the rest loads where there is no SIMD. It works in the main
// module's memory, and so must have no data.

import { edgeAfterByte, KNOWN_WORD, LANE, LANES, NO_LETTER, PICKS, ROW, SPACE } from "./block";
import { ENDS_WORD, LETTER_BITS, SLOTS, TARGET_SHIFT } from "./edge";

/**
 * 0, in a way that the compilers cannot see. V8 builds a constant vector anew at each use, with three
 * instructions, but keeps one made from this in a register.
 */
function hiddenZero(block: usize): u32 {
  return <u32>block & 1;
}

/** Turns `length` bytes of ASCII in the block into the letters a to z, spaces and the rest. */
export function readAscii(block: usize, length: u32): void {
  const zero = <i8>hiddenZero(block);
  const one = i8x16.splat(1 + zero);
  const aToZ = i8x16.splat(25 + zero);
  const beforeA = i8x16.splat(96 + zero);
  const tab = i8x16.splat(9 + zero);
  const tabToReturn = i8x16.splat(4 + zero);
  const space = i8x16.splat(32 + zero);
  const noLetter = i8x16.splat(<i8>NO_LETTER + zero);
  for (let at = block; at < block + length; at += 16) {
    const bytes = v128.load(at);
    const letters = i8x16.sub(v128.or(bytes, space), beforeA);
    const isLetter = i8x16.le_u(i8x16.sub(letters, one), aToZ);
    const isSpace = v128.or(i8x16.le_u(i8x16.sub(bytes, tab), tabToReturn), i8x16.eq(bytes, space));
    // True is -1, which turns `NO_LETTER` into `SPACE`.
    v128.store(at, v128.bitselect(letters, i8x16.add(noLetter, isSpace), isLetter));
  }
}

/** The next four bytes of each of four lanes. */
@inline
function readLanes(at: usize): v128 {
  let bytes = v128.load32_zero(at);
  bytes = v128.load32_lane(at, bytes, 1, LANE);
  bytes = v128.load32_lane(at, bytes, 2, 2 * LANE);
  return v128.load32_lane(at, bytes, 3, 3 * LANE);
}

@inline
function writeMarks(at: usize, marks: v128): void {
  v128.store32_lane(at, marks, 0, ROW);
  v128.store32_lane(at, marks, 1, ROW + LANE);
  v128.store32_lane(at, marks, 2, ROW + 2 * LANE);
  v128.store32_lane(at, marks, 3, ROW + 3 * LANE);
}

/** `edgeAfterByte` for four lanes, by the lowest byte of each. */
@inline
function step(edges: v128, bytes: v128, root: v128, lowByte: v128, letterBits: v128, space: v128): v128 {
  const byte = v128.and(bytes, lowByte);
  const offsets = i32x4.shl(i32x4.add(i32x4.shr_u(edges, TARGET_SHIFT), byte), 2);
  let slots = v128.load32_zero(i32x4.extract_lane(offsets, 0), SLOTS);
  slots = v128.load32_lane(i32x4.extract_lane(offsets, 1), slots, 1, SLOTS);
  slots = v128.load32_lane(i32x4.extract_lane(offsets, 2), slots, 2, SLOTS);
  slots = v128.load32_lane(i32x4.extract_lane(offsets, 3), slots, 3, SLOTS);
  const matched = v128.and(slots, i32x4.eq(v128.and(slots, letterBits), byte));
  return v128.or(matched, v128.and(root, i32x4.eq(byte, space)));
}

/** Moves each lane's bytes down by one, and puts the low byte of its edge on top. */
function shiftIn(bytes: v128, edges: v128): v128 {
  return v128.or(i32x4.shr_u(bytes, 8), i32x4.shl(edges, 24));
}

/** Marks each byte of the block, a row further on, with the low byte of the edge that it led to. */
function walkLanes(block: usize, rootEdge: u32): void {
  const root = i32x4.splat(rootEdge);
  const lowByte = i32x4.splat(255 + hiddenZero(block));
  const letterBits = i32x4.splat(LETTER_BITS + hiddenZero(block));
  const space = i32x4.splat(SPACE + hiddenZero(block));
  let a = root, b = root, c = root, d = root, e = root, f = root, g = root, h = root;
  for (let at = block; at < block + LANE; at += 4) {
    let aBytes = readLanes(at + 0 * LANE);
    let bBytes = readLanes(at + 4 * LANE);
    let cBytes = readLanes(at + 8 * LANE);
    let dBytes = readLanes(at + 12 * LANE);
    let eBytes = readLanes(at + 16 * LANE);
    let fBytes = readLanes(at + 20 * LANE);
    let gBytes = readLanes(at + 24 * LANE);
    let hBytes = readLanes(at + 28 * LANE);
    for (let turn = 0; turn < 4; turn++) {
      aBytes = shiftIn(aBytes, a = step(a, aBytes, root, lowByte, letterBits, space));
      bBytes = shiftIn(bBytes, b = step(b, bBytes, root, lowByte, letterBits, space));
      cBytes = shiftIn(cBytes, c = step(c, cBytes, root, lowByte, letterBits, space));
      dBytes = shiftIn(dBytes, d = step(d, dBytes, root, lowByte, letterBits, space));
      eBytes = shiftIn(eBytes, e = step(e, eBytes, root, lowByte, letterBits, space));
      fBytes = shiftIn(fBytes, f = step(f, fBytes, root, lowByte, letterBits, space));
      gBytes = shiftIn(gBytes, g = step(g, gBytes, root, lowByte, letterBits, space));
      hBytes = shiftIn(hBytes, h = step(h, hBytes, root, lowByte, letterBits, space));
    }
    writeMarks(at + 0 * LANE, aBytes);
    writeMarks(at + 4 * LANE, bBytes);
    writeMarks(at + 8 * LANE, cBytes);
    writeMarks(at + 12 * LANE, dBytes);
    writeMarks(at + 16 * LANE, eBytes);
    writeMarks(at + 20 * LANE, fBytes);
    writeMarks(at + 24 * LANE, gBytes);
    writeMarks(at + 28 * LANE, hBytes);
  }
}

/** Walks again each word that a lane started in the middle of. */
function mendSeams(block: usize, root: u32): void {
  for (let seam = block + LANE, at = block; seam < block + LANES * LANE; seam += LANE) {
    if (at > seam) continue;
    at = seam;
    while (at > block && load<u8>(at - 1) !== SPACE) at--;
    for (let edge = root; load<u8>(at) !== SPACE; at++) {
      store<u8>(at, edge = edgeAfterByte(edge, load<u8>(at), root), ROW);
    }
  }
}

/** Writes the table at `PICKS`, once. */
export function prepare(block: usize): void {
  for (let bits: u32 = 0; bits < 256; bits++) {
    let at = block + (bits << 3);
    for (let rest = bits; rest !== 0; rest &= rest - 1) store<u8>(at++, ctz(rest), PICKS);
  }
}

/** As in lookup.ts. */
export function checkBlock(block: usize, length: u32, root: u32): u32 {
  memory.fill(block + length, <u8>SPACE, ROW - length);
  walkLanes(block, root);
  mendSeams(block, root);

  const spaces = i8x16.splat(<i8>(SPACE + hiddenZero(block)));
  const known = i8x16.splat(<i8>(KNOWN_WORD + hiddenZero(block)));
  const one = i8x16.splat(<i8>(1 + hiddenZero(block)));
  let answer = block;
  for (let at = block; at < block + length; at += 16) {
    const bytes = v128.load(at);
    const ends = i8x16.bitmask(v128.andnot(i8x16.eq(v128.load(at, 1), spaces), i8x16.eq(bytes, spaces)));
    const endsWord = i32x4.shr_u(v128.load(at, ROW), ctz(ENDS_WORD));
    const answers = v128.and(v128.or(endsWord, i8x16.eq(bytes, known)), one);
    // Sixteen bytes end at most eight words, so this overwrites nothing that is still to be read.
    const picks = load<u64>(block + ((ends & 255) << 3), PICKS);
    const laterPicks = load<u64>(block + ((ends >> 8) << 3), PICKS) | 0x0808080808080808;
    const allPicks = picks | (laterPicks << (popcnt(ends & 255) << 3));
    v128.store64_lane(answer, i8x16.swizzle(answers, i64x2.splat(allPicks)), 0);
    answer += popcnt(ends);
  }
  return <u32>(answer - block);
}
