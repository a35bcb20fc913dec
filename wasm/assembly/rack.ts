// The letters that a search may use. A real tile is always used before a blank, so each word is
// reached in one way only.

import { ALL_LETTERS, isLetter, letterOfChar, LETTERS } from "./graph";
import { charCodeAt, lengthOf } from "./host";
import { get, set } from "./memory";

/** What is left to play: a set of letters in the low half, and a count of blanks in the high half. */
export type Tiles = u64;

const BLANK: Tiles = 1 << 32;
const QUESTION_MARK: u32 = 63;

/** How many of each letter the rack began with. */
const counts = memory.data((1 + LETTERS) * 4, 4);

/** Fills the rack from `text`, passing over what is no letter or "?". */
export function fillRack(text: externref): Tiles {
  memory.fill(counts, 0, (1 + LETTERS) * 4);
  let tiles: Tiles = 0;
  for (let i = 0, length = lengthOf(text); i < length; i++) {
    const char = charCodeAt(text, i);
    const letter = letterOfChar(char);
    if (isLetter(letter)) {
      set(counts, letter, get(counts, letter) + 1);
      tiles |= 1 << <u64>letter;
    } else if (char === QUESTION_MARK) {
      tiles += BLANK;
    }
  }
  return tiles;
}

/** The set of letters that `tiles` can play. */
@inline
export function playable(tiles: Tiles): u32 {
  return select(ALL_LETTERS, <u32>tiles, tiles >> 32);
}

/** What is left of `tiles` after playing `letter`, which the word now has `uses` times. */
@inline
export function tilesAfter(tiles: Tiles, letter: u32, uses: u32): Tiles {
  const count = get(counts, letter);
  const wasLast = <u64>(uses === count);
  const wasBlank = <u64>(uses > count);
  return tiles - (wasLast << letter) - wasBlank * BLANK;
}
