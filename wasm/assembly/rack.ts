// The letters that a search may use. A real tile is always used before a blank, so each word is
// reached in one way only.

import { ALL_LETTERS, isLetter, letterOfChar, LETTERS } from "./graph";
import { charCodeAt, lengthOf } from "./host";
import { get, set } from "./memory";
import { usesOf } from "./spelling";

/**
 * What is left to play, in one of two forms.
 *
 * A plain rack, as games deal, has no blank and at most three of a letter. Each letter's count is
 * then kept in two bits: its ones in the low half, and its twos in the high half.
 *
 * For any other, the low half is the set of letters left and the high half counts the blanks. To
 * know when a letter runs out takes a look at the word so far, which is slower.
 */
export type Tiles = u64;

const MOST_IN_PLAIN: u32 = 3;
const BLANK: Tiles = 1 << 32;
const QUESTION_MARK: u32 = 63;

/** How many of each letter the rack began with. */
const counts = memory.data((1 + LETTERS) * 4, 4);

/** Which form `fillRack` last returned. */
export let isPlain = false;

/** Fills the rack from `text`, passing over what is no letter or "?". */
export function fillRack(text: externref): Tiles {
  memory.fill(counts, 0, (1 + LETTERS) * 4);
  let plain: Tiles = 0;
  let other: Tiles = 0;
  let most: u32 = 0;
  for (let i = 0, length = lengthOf(text); i < length; i++) {
    const char = charCodeAt(text, i);
    const letter = letterOfChar(char);
    if (isLetter(letter)) {
      const bit: u64 = 1 << <u64>letter;
      const count = get(counts, letter) + 1;
      set(counts, letter, count);
      most = max(most, count);
      plain ^= bit | ((bit & plain) << 32);
      other |= bit;
    } else if (char === QUESTION_MARK) {
      other += BLANK;
    }
  }
  isPlain = most <= MOST_IN_PLAIN && other < BLANK;
  return isPlain ? plain : other;
}

/** The set of letters that `tiles` can play. */
@inline
export function playable(tiles: Tiles, plain: bool): u32 {
  if (plain) return <u32>(tiles | (tiles >> 32));
  return select(ALL_LETTERS, <u32>tiles, tiles >> 32);
}

/** What is left of `tiles` after playing `letter`, which has just been spelled at `index`. */
@inline
export function tilesAfter(tiles: Tiles, letter: u32, index: u32, plain: bool): Tiles {
  const bit: u64 = 1 << <u64>letter;
  if (plain) return tiles ^ (bit | ((bit & ~tiles) << 32));

  const count = get(counts, letter);
  const uses = usesOf(letter, index);
  const wasLast = <u64>(uses === count);
  const wasBlank = <u64>(uses > count);
  return tiles - (wasLast << letter) - wasBlank * BLANK;
}
