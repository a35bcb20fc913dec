// The letters that a search may use. A real tile is always used before a blank, so each word is
// reached in one way only.
//
// What is left to play is two numbers, `low` and `high`, in one of two forms.
//
// A plain rack, as games deal, has no blank and at most three of a letter. Each letter's count is
// then kept in two bits: its ones in `low`, and its twos in `high`.
//
// For any other, `low` is the set of letters left and `high` counts the blanks. To know when a
// letter runs out takes a look at the word so far, which is slower.

import { Letters, MAX_LETTERS, only } from "./alphabet";
import { get, set } from "./memory";

const MAX_IN_PLAIN: u32 = 3;

/** How many of each letter the rack has. Letter 0 is the blank. */
const counts = memory.data((1 + MAX_LETTERS) * 4, 16);
let ones: Letters = 0;
let twos: Letters = 0;
let present: Letters = 0;

export let isPlain = true;
let tileCount: u32 = 0;

export function clearRack(): void {
  for (; present !== 0; present &= present - 1) set(counts, <u32>ctz(present), 0);
  ones = twos = tileCount = 0;
  isPlain = true;
}

/** Adds a tile of `letter`, or a blank for 0. Returns how many the rack then has. */
export function addTile(letter: u32): u32 {
  const count = get(counts, letter) + 1;
  set(counts, letter, count);
  if (letter === 0 || count > MAX_IN_PLAIN) isPlain = false;
  twos ^= ones & only(letter);
  ones ^= only(letter);
  present |= only(letter);
  return ++tileCount;
}

@inline
export function countOf(letter: u32): u32 {
  return get(counts, letter);
}

@inline
export function firstLow(): u64 {
  return isPlain ? ones : present;
}

@inline
export function firstHigh(): u64 {
  return isPlain ? twos : countOf(0);
}

/** The set of letters that can be played. */
@inline
export function playable(low: u64, high: u64, plain: bool): Letters {
  return plain ? low | high : select<Letters>(-1, low, high !== 0);
}
