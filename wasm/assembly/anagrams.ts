// Finds the words that use all of the rack, in a hash table for each shelf.
//
// A word's key is the sum of a fixed random number for each letter. So its anagrams have the same
// key, nothing has to be sorted, and a blank is one addition for each letter that it may be.

import { letterCount, MAX_LETTERS } from "./alphabet";
import { addFound, clearFound, listFound, sortFound } from "./found";
import { add, allocate, get, set, sizesToStarts } from "./memory";
import { countOf, rackLetters } from "./rack";
import { clearTally, countLetter, letterAt, Shelf, shelfOf, Word, wordOn } from "./shelves";

/** With more blanks, a pattern finds the words sooner than trying each choice of letters does. */
const MAX_BLANKS: u32 = 2;

const letterKeys = memory.data((1 + MAX_LETTERS) * 4, 4);

function chooseKeys(): void {
  for (let letter: u32 = 1, state: u64 = 1; letter <= MAX_LETTERS; letter++) {
    state = state * 6364136223846793005 + 1442695040888963407;
    set(letterKeys, letter, <u32>(state >> 32));
  }
}

// A table has an entry for each word, its key and then itself, in the order of their buckets. After
// those comes where each bucket starts. There are as many buckets as words.

function bucketOf(key: u32, count: u32): u32 {
  return <u32>((<u64>key * count) >> 32);
}

function startsOf(table: usize, count: u32): usize {
  return table + (count << 3);
}

@inline
function keyOf(shelf: Shelf, index: u32): u32 {
  const word = wordOn(shelf, index);
  let key: u32 = 0;
  for (let at: u32 = 0, length = shelf.length; at < length; at++) key += get(letterKeys, letterAt(word, at));
  return key;
}

function buildTable(shelf: Shelf): void {
  chooseKeys();
  const count = shelf.count;
  const table = allocate(<u64>count * 12 + 4);
  const starts = startsOf(table, count);
  // Counted one place on, so that filling a bucket leaves there the start of the next.
  for (let index: u32 = 0; index < count; index++) add(starts + 4, bucketOf(keyOf(shelf, index), count), 1);
  sizesToStarts(starts + 4, count, 0);
  for (let index: u32 = 0; index < count; index++) {
    const key = keyOf(shelf, index);
    const entry = add(starts + 4, bucketOf(key, count), 1);
    set(table, 2 * entry, key);
    set(table, 2 * entry + 1, wordOn(shelf, index));
  }
  shelf.anagrams = table;
}

/** Whether the rack can spell `word`. */
function isInRack(word: Word): bool {
  clearTally();
  let blanks: u32 = 0;
  for (let at: u32 = 0, length = <u32>load<u8>(word); at < length; at++) {
    const letter = letterAt(word, at);
    blanks += <u32>(countLetter(letter) > countOf(letter));
  }
  return blanks <= countOf(0);
}

@inline
function findKey(shelf: Shelf, key: u32): void {
  const table = shelf.anagrams;
  const bounds = load<u64>(startsOf(table, shelf.count) + (bucketOf(key, shelf.count) << 2));
  for (let entry = <u32>bounds; entry < <u32>(bounds >> 32); entry++) {
    if (get(table, 2 * entry) !== key) continue;
    // Other letters may add up to the same key.
    const word = get(table, 2 * entry + 1);
    if (isInRack(word)) addFound(word);
  }
}

/** Tries each choice of `blanks` more letters, from `first` on. */
function findWithBlanks(shelf: Shelf, key: u32, blanks: u32, first: u32): void {
  for (let letter = first; letter <= letterCount; letter++) {
    if (blanks === 1) findKey(shelf, key + get(letterKeys, letter));
    else findWithBlanks(shelf, key + get(letterKeys, letter), blanks - 1, letter);
  }
}

/** The rack has `length` tiles, at most `MAX_LENGTH`. Returns false if too many are blanks. */
export function listAnagrams(length: u32, limit: u32): bool {
  if (countOf(0) > MAX_BLANKS) return false;
  const shelf = shelfOf(length);
  if (shelf.count === 0) return true;
  if (shelf.anagrams === 0) buildTable(shelf);
  let key: u32 = 0;
  for (let letters = rackLetters(); letters !== 0; letters &= letters - 1) {
    const letter = <u32>ctz(letters);
    key += countOf(letter) * get(letterKeys, letter);
  }
  clearFound();
  if (countOf(0) === 0) {
    findKey(shelf, key);
  } else {
    findWithBlanks(shelf, key, countOf(0), 1);
    sortFound();
  }
  listFound(limit);
  return true;
}
