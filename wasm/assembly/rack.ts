// The letters that a search may use. A real tile is always used before a blank, so each word is
// reached in one way only.
//
// What is left to play is a number, `tiles`, and a count of blanks.
//
// A plain rack, as games deal, has no blank and at most three of a letter, in an alphabet of up to 31.
// Each letter's count is then kept in two bits: its ones in the low half, and its twos in the high.
//
// For any other, `tiles` is the set of letters left. To know when a letter runs out takes a look at
// the word so far, which is slower.

import { isAscii, isNarrow, letterOfChar, Letters, MAX_LETTERS, only } from "./alphabet";
import { lettersAfter, narrowLettersAfter } from "./graph";
import { charCodeAt, lengthOf } from "./host";
import { add, get, set } from "./memory";

const MAX_IN_PLAIN: u32 = 3;
const QUESTION_MARK: u32 = 63;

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
  isPlain = isNarrow();
}

/** Adds a tile of `letter`, or a blank for 0. Returns how many the rack then has. */
export function addTile(letter: u32): u32 {
  if (add(counts, letter, 1) >= MAX_IN_PLAIN || letter === 0) isPlain = false;
  twos ^= ones & only(letter);
  ones ^= only(letter);
  present |= only(letter);
  return ++tileCount;
}

/** Makes `text` the rack, and returns how many tiles that is, or -1 if it must be folded first. */
export function readRack(text: externref): i32 {
  clearRack();
  for (let i = 0, length = lengthOf(text); i < length; i++) {
    const char = charCodeAt(text, i);
    const letter = letterOfChar(char);
    if (letter !== 0 || char === QUESTION_MARK) addTile(letter);
    else if (!isAscii) return -1;
  }
  return tileCount;
}

export function countOf(letter: u32): u32 {
  return get(counts, letter);
}

/** The letters of which the rack has a tile. */
export function rackLetters(): Letters {
  return present & ~only(0);
}

@inline
export function allTiles(plain: bool): u64 {
  return plain ? ones | (twos << 32) : present;
}

/** The letters after `edge` that can be played. */
@inline
export function playableAfter(edge: u32, tiles: u64, blanks: u32, plain: bool): Letters {
  if (plain) return narrowLettersAfter(edge) & <u32>(tiles | (tiles >> 32));
  return lettersAfter(edge) & select<Letters>(-1, tiles, blanks);
}
