// Which of a shelf's words have which letter at each position, as bits, to test 64 words at once.
//
// A block is 64 words, and a page is up to 64 blocks. For each position, a page has a column:
//
// - A summary: by letter, a bit for each block in which some word has it there. Words are in
//   alphabetical order, so this rules most blocks out unread.
// - Planes, each with a bit for every word. A letter is two digits, and each value of a digit has a
//   plane. So a to z takes 11 planes, where one for each letter would take 26.

import { allLetters, firstOf, letterCount, Letters, only } from "./alphabet";
import { allocate, get, get64, set, set64 } from "./memory";
import { letterAt, Shelf, wordOn } from "./shelves";

/** A bit for each block of a page. */
export type Blocks = u64;

export const BLOCK: u32 = 64;
export const PAGE: u32 = 64 * BLOCK;
/** The size of a plane of a whole page. */
export const PLANE_BYTES: u32 = PAGE / 8;

const LOW_DIGITS: u32 = 4;

const blockWords = memory.data(BLOCK * 4, 4);

/** The layout of the open shelf, and where its open page starts. */
let summaryBytes: u32 = 0;
let planeBytes: u32 = 0;
let columnBytes: u32 = 0;
let pageBytes: u32 = 0;
let page: usize = 0;

/** A page starts with a plane of all its words, and its columns follow. */
export function everyWord(): usize {
  return page;
}

function columnAt(position: u32): usize {
  return page + planeBytes + position * columnBytes;
}

function lowPlane(column: usize, letter: u32): usize {
  return column + summaryBytes + (letter % LOW_DIGITS) * planeBytes;
}

function highPlane(column: usize, letter: u32): usize {
  return column + summaryBytes + (LOW_DIGITS + letter / LOW_DIGITS) * planeBytes;
}

function wordsWith(column: usize, letter: u32, block: u32): u64 {
  return get64(lowPlane(column, letter), block) & get64(highPlane(column, letter), block);
}

/** Bit `bit` of each of eight bytes, gathered into one. */
function gatherBits(bytes: u64, bit: u32): u64 {
  return (((bytes >> bit) & 0x0101010101010101) * 0x0102040810204080) >> 56;
}

/** The words of `plane` whose bit is that numbered `bit` in `digit`. */
function withBit(plane: u64, digit: u32, bit: u32): u64 {
  return plane ^ (<u64>((digit >> bit) & 1) - 1);
}

/** Fills one block of a column, from `blockWords`. */
function fillBlock(block: u32, position: u32): void {
  // First a plane for each of a letter's six bits, eight words at a time.
  let bit0: u64 = 0, bit1: u64 = 0, bit2: u64 = 0, bit3: u64 = 0, bit4: u64 = 0, bit5: u64 = 0;
  let letters: Letters = 0;
  for (let first: u32 = 0; first < BLOCK; first += 8) {
    let eight: u64 = 0;
    for (let index = first; index < first + 8; index++) {
      const letter = letterAt(get(blockWords, index), position);
      letters |= only(letter);
      eight = rotr(eight | letter, 8);
    }
    bit0 |= gatherBits(eight, 0) << first;
    bit1 |= gatherBits(eight, 1) << first;
    bit2 |= gatherBits(eight, 2) << first;
    bit3 |= gatherBits(eight, 3) << first;
    bit4 |= gatherBits(eight, 4) << first;
    bit5 |= gatherBits(eight, 5) << first;
  }

  const column = columnAt(position);
  for (let low: u32 = 0; low < LOW_DIGITS; low++) {
    set64(lowPlane(column, low), block, withBit(bit0, low, 0) & withBit(bit1, low, 1));
  }
  for (let high: u32 = 0; high <= letterCount; high += LOW_DIGITS) {
    const bits = withBit(bit2, high, 2) & withBit(bit3, high, 3) & withBit(bit4, high, 4);
    set64(highPlane(column, high), block, bits & withBit(bit5, high, 5));
  }
  for (; letters !== 0; letters &= letters - 1) {
    set64(column, firstOf(letters), get64(column, firstOf(letters)) | (<u64>1 << block));
  }
}

function fillColumns(shelf: Shelf): void {
  for (let first: u32 = 0; first < shelf.count; first += BLOCK) {
    const block = (first % PAGE) / BLOCK;
    const count = min(BLOCK, shelf.count - first);
    // The last block is made up with copies of its last word, which `everyWord` leaves out.
    for (let index: u32 = 0; index < BLOCK; index++) {
      set(blockWords, index, wordOn(shelf, first + min(index, count - 1)));
    }
    openPage(shelf, first);
    set64(everyWord(), block, u64.MAX_VALUE >> (BLOCK - count));
    for (let position: u32 = 0; position < shelf.length; position++) fillBlock(block, position);
  }
}

/** Makes `shelf` the one whose pages are read. It must have a word. */
export function openShelf(shelf: Shelf): void {
  summaryBytes = (1 + letterCount) << 3;
  planeBytes = min(PLANE_BYTES, ((shelf.count + BLOCK - 1) / BLOCK) << 3);
  columnBytes = summaryBytes + (LOW_DIGITS + letterCount / LOW_DIGITS + 1) * planeBytes;
  pageBytes = planeBytes + shelf.length * columnBytes;
  if (shelf.columns !== 0) return;
  shelf.columns = allocate(<u64>pageBytes * ((shelf.count + PAGE - 1) / PAGE));
  fillColumns(shelf);
}

/** Turns to the page that has the word numbered `first`, and returns the blocks from there on. */
export function openPage(shelf: Shelf, first: u32): Blocks {
  page = shelf.columns + (first / PAGE) * pageBytes;
  return u64.MAX_VALUE >> (64 - min<u32>(64, (shelf.count - first + BLOCK - 1) / BLOCK));
}

/** The blocks in which some word has one of `letters` at `position`. */
@inline
export function blocksWith(position: u32, letters: Letters): Blocks {
  const column = columnAt(position);
  let blocks: Blocks = 0;
  for (; letters !== 0; letters &= letters - 1) blocks |= get64(column, firstOf(letters));
  return blocks;
}

/**
 * Of the words in `blocks` of the plane `from`, puts those with one of `letters` at `position` in
 * the plane `to`. Returns the blocks that still have a word: the others of `to` mean nothing.
 */
export function narrow(from: usize, to: usize, blocks: Blocks, position: u32, letters: Letters): Blocks {
  const column = columnAt(position);
  let kept: Blocks = 0;
  if (popcnt(letters) === 1) {
    const low = lowPlane(column, firstOf(letters));
    const high = highPlane(column, firstOf(letters));
    for (; blocks !== 0; blocks &= blocks - 1) {
      const block = <u32>ctz(blocks);
      const bits = get64(from, block) & get64(low, block) & get64(high, block);
      set64(to, block, bits);
      kept |= <u64>(bits !== 0) << block;
    }
    return kept;
  }
  // A large set is quicker to test by the letters that it lacks.
  const flip: u64 = <u32>popcnt(letters) > letterCount >> 1 ? -1 : 0;
  const tested = letters ^ (flip & allLetters);
  for (; blocks !== 0; blocks &= blocks - 1) {
    const block = <u32>ctz(blocks);
    let bits: u64 = 0;
    for (let rest = tested; rest !== 0; rest &= rest - 1) bits |= wordsWith(column, firstOf(rest), block);
    bits = (bits ^ flip) & get64(from, block);
    set64(to, block, bits);
    kept |= <u64>(bits !== 0) << block;
  }
  return kept;
}
