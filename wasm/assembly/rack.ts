// The letters that a search may use. A real tile is always used before a blank, so each word is
// reached in one way only.

import { ALL_LETTERS, isLetter, letterOfChar } from "./graph";
import { charCodeAt, lengthOf } from "./host";
import { get, set } from "./memory";

const QUESTION_MARK: u32 = 63;

/** Blanks are counted as letter 0, and a set of tiles has bit 0 while one is left. */
const BLANK: u32 = 0;
const counts = memory.data(32 * 4, 16);

/** Fills the rack from `text`, passing over what is no letter or "?", and returns its set of tiles. */
export function fillRack(text: externref): u32 {
  memory.fill(counts, 0, 32 * 4);
  let tiles: u32 = 0;
  for (let i = 0, length = lengthOf(text); i < length; i++) {
    const char = charCodeAt(text, i);
    const letter = letterOfChar(char);
    if (!isLetter(letter) && char !== QUESTION_MARK) continue;
    const tile = char === QUESTION_MARK ? BLANK : letter;
    set(counts, tile, get(counts, tile) + 1);
    tiles |= 1 << tile;
  }
  return tiles;
}

/** The set of letters that `tiles` can play. */
@inline
export function playable(tiles: u32): u32 {
  return tiles | (-(tiles & 1) & ALL_LETTERS);
}

/** The tile that plays `letter`. */
@inline
export function tileFor(letter: u32, tiles: u32): u32 {
  return (tiles >> letter) & 1 ? letter : BLANK;
}

/** The set of tiles that would be left without one `tile`. */
@inline
export function without(tile: u32, tiles: u32): u32 {
  return tiles ^ (<u32>(get(counts, tile) === 1) << tile);
}

@inline
export function take(tile: u32): void {
  set(counts, tile, get(counts, tile) - 1);
}

@inline
export function putBack(tile: u32): void {
  set(counts, tile, get(counts, tile) + 1);
}
