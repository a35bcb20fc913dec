// Sorts words by their letters' numbers, a letter at a time from the first (an MSD radix sort).
//
// A word is the address of its letters, which end with a 0.

import { MAX_LETTERS } from "./alphabet";
import { MAX_LENGTH } from "./graph";
import { add, allocate, get, set, sizesToStarts } from "./memory";

/** Fewer words than this are sorted by insertion. */
const FEW: u32 = 24;
const ROW_BYTES: u32 = (1 + MAX_LETTERS) * 4;

let spare: usize = 0;
let keys: usize = 0;

/** How many letters two words share. It reads eight at a time, and so up to seven bytes too far. */
@inline
export function sharedLength(first: usize, second: usize): u32 {
  let shared: u32 = 0;
  let stops: u64;
  do {
    const letters = load<u64>(first + shared);
    const ends = (letters - 0x0101010101010101) & 0x8080808080808080 & ~letters;
    stops = (letters ^ load<u64>(second + shared)) | ends;
    shared += <u32>ctz(stops) >> 3;
  } while (stops === 0);
  return shared;
}

function isBefore(first: usize, second: usize): bool {
  const shared = sharedLength(first, second);
  return load<u8>(first + shared) < load<u8>(second + shared);
}

function sortFew(words: usize, count: u32): void {
  for (let i: u32 = 1; i < count; i++) {
    const word = get(words, i);
    let to = i;
    for (; to > 0 && isBefore(word, get(words, to - 1)); to--) set(words, to, get(words, to - 1));
    set(words, to, word);
  }
}

/** Sorts words that share `depth` letters. `ends` is free room, a row for each further letter. */
function sortFrom(words: usize, count: u32, depth: u32, ends: usize): void {
  if (count < FEW) return sortFew(words, count);
  memory.fill(ends, 0, ROW_BYTES);
  for (let i: u32 = 0; i < count; i++) {
    const letter = load<u8>(get(words, i) + depth);
    store<u8>(keys + i, letter);
    add(ends, letter, 1);
  }
  sizesToStarts(ends, 1 + MAX_LETTERS, 0);
  for (let i: u32 = 0; i < count; i++) set(spare, add(ends, load<u8>(keys + i), 1), get(words, i));
  memory.copy(words, spare, count << 2);
  for (let letter: u32 = 1; letter <= MAX_LETTERS; letter++) {
    const start = get(ends, letter - 1);
    const size = get(ends, letter) - start;
    if (size > 1) sortFrom(words + (start << 2), size, depth + 1, ends + ROW_BYTES);
  }
}

export function sortWords(words: usize, count: u32): void {
  let inOrder: u32 = 1;
  while (inOrder < count && !isBefore(get(words, inOrder), get(words, inOrder - 1))) inOrder++;
  if (inOrder >= count) return;
  spare = allocate(count << 2);
  keys = allocate(count);
  sortFrom(words, count, 0, allocate((MAX_LENGTH + 1) * ROW_BYTES));
}
