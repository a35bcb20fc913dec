// Every word spelled out, and shelved by its length. The indexes of anagrams.ts and columns.ts are
// built on this, and like it only when they are first wanted.
//
// A word here is the address of its length, which its letters follow as output.ts has them. The words
// lie in alphabetical order, so sorting their addresses sorts them.

import { MAX_LETTERS } from "./alphabet";
import { MAX_LENGTH } from "./graph";
import { listCompletions } from "./listing";
import { allocate, get, set } from "./memory";
import { keepOutput, TO_ASCII } from "./output";

export type Word = usize;

export function letterAt(word: Word, index: u32): u32 {
  return <u32>load<u8>(word + index, 1) ^ TO_ASCII;
}

/** By letter, how many of it have been counted in one word. */
const tally = memory.data(1 + MAX_LETTERS, 8);

@inline
export function clearTally(): void {
  // Eight stores take less time than the call that `memory.fill` makes.
  for (let at: u32 = 0; at <= MAX_LETTERS; at += 32) {
    store<u64>(at, 0, tally);
    store<u64>(at, 0, tally + 8);
    store<u64>(at, 0, tally + 16);
    store<u64>(at, 0, tally + 24);
  }
}

/** Counts one more of `letter`, and returns how many that makes. */
@inline
export function countLetter(letter: u32): u32 {
  const count = <u32>load<u8>(letter, tally) + 1;
  store<u8>(letter, count, tally);
  return count;
}

@unmanaged
export class Shelf {
  length: u32;
  count: u32;
  /** Its words, in alphabetical order. */
  words: usize;
  /** What each index has made of it, or 0. */
  anagrams: usize;
  columns: usize;
}

const SHELF_BYTES: u32 = 32;
let shelves: usize = 0;

function shelfAt(length: u32): Shelf {
  return changetype<Shelf>(shelves + length * SHELF_BYTES);
}

function shelveWords(): void {
  const table = allocate((MAX_LENGTH + 1) * SHELF_BYTES);
  const start = allocate(0);
  keepOutput(true);
  listCompletions(0, u32.MAX_VALUE);
  keepOutput(false);
  const end = allocate(0);

  // The zeros between two batches count as words of no letters.
  shelves = table;
  for (let word = start; word < end; word += 1 + <u32>load<u8>(word)) shelfAt(load<u8>(word)).count++;
  for (let length: u32 = 0; length <= MAX_LENGTH; length++) {
    const shelf = shelfAt(length);
    shelf.length = length;
    shelf.words = allocate(shelf.count << 2);
    shelf.count = 0;
  }
  for (let word = start; word < end; word += 1 + <u32>load<u8>(word)) {
    const shelf = shelfAt(load<u8>(word));
    set(shelf.words, shelf.count++, word);
  }
  shelfAt(0).count = 0;
}

/** The words of `length` letters, which is at most `MAX_LENGTH`. */
@inline
export function shelfOf(length: u32): Shelf {
  if (shelves === 0) shelveWords();
  return shelfAt(length);
}

export function wordOn(shelf: Shelf, index: u32): Word {
  return get(shelf.words, index);
}
