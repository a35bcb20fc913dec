// Finds the words that are a few edits from a query. An edit adds, drops or changes a letter, or
// swaps two neighbours.
//
// The walk keeps which starts of the query the letters so far are near to. Only starts within three
// letters of their own length can be, so the whole state is four bytes: bit 3 + N of byte E is set
// if the start that is N letters longer is at most E edits away.

import { firstOf, Letters, MAX_LETTERS, only } from "./alphabet";
import { edgeAfter, endsWord, letterOf } from "./edge";
import { lettersAfter, MAX_LENGTH, rootEdge } from "./graph";
import { queryLetter } from "./listing";
import { emitAndGoOn, flush, spell, startOutput } from "./output";

const MAX_EDITS: u32 = 3;
const EACH_ROW: u32 = 0x01010101;

/** The query's letters, with `MAX_EDITS` of no letter before them, and more after. */
const padded = memory.data(MAX_LENGTH + 4 * MAX_EDITS, 8);
/** By letter, 128 bits for where it stands in `padded`. */
const placesOf = memory.data((1 + MAX_LETTERS) * 16, 16);
let queryLength: u32 = 0;

/** The bytes of a state for all the edits allowed, and for fewer. */
let allRows: u32 = 0;
let spareRows: u32 = 0;

/** Takes the query, of at most `MAX_LENGTH + MAX_EDITS` letters, as the one to search near. */
export function readQuery(length: u32): void {
  for (let place = MAX_EDITS; place < MAX_EDITS + queryLength; place++) {
    const places = placesOf + (<u32>load<u8>(padded + place) << 4);
    store<u64>(places, 0);
    store<u64>(places, 0, 8);
    store<u8>(padded + place, 0);
  }
  queryLength = length;
  for (let place = MAX_EDITS; place < MAX_EDITS + length; place++) {
    const letter = queryLetter(place - MAX_EDITS);
    store<u8>(padded + place, letter);
    const byte = placesOf + (letter << 4) + (place >> 3);
    store<u8>(byte, <u32>load<u8>(byte) | (1 << (place & 7)));
  }
}

/** Adds what can be reached by dropping letters of the query. */
function withDrops(state: u32): u32 {
  state |= state << 9;
  return (state | (state << 18)) & allRows;
}

/** The letters worth trying at `depth`. With every edit spent, only the query's own are. */
@inline
function lettersFor(state: u32, swaps: u32, depth: u32): Letters {
  if ((state & spareRows) !== 0) return -1;
  let letters: Letters = 0;
  for (let bits = state | (swaps >> 1); bits !== 0; bits &= bits - 1) {
    letters |= only(load<u8>(padded + depth + (ctz(bits) & 7)));
  }
  return letters;
}

/** Whether the query from `place` of `padded` on leads from `edge` to the end of a word. */
@inline
function endsWith(edge: u32, place: u32): bool {
  for (const end = MAX_EDITS + queryLength; place < end; place++) {
    const letter = <u32>load<u8>(place, padded);
    edge = edgeAfter(edge, letter);
    if (letterOf(edge) !== letter) return false;
  }
  return endsWord(edge);
}

/** With every edit spent, most ways lead to no word, which plain lookups show sooner than a walk. */
@inline
function canFinish(edge: u32, state: u32, swaps: u32, depth: u32): bool {
  if (((state & spareRows) | swaps) !== 0) return true;
  for (; state !== 0; state &= state - 1) {
    if (endsWith(edge, depth + (ctz(state) & 7))) return true;
  }
  return false;
}

/**
 * Tries each of `letters` after `from`. `swaps` is the part of `state` whose last letter may be the
 * first of a swap.
 */
function walk(from: u32, letters: Letters, depth: u32, state: u32, swaps: u32): void {
  const edited = state << 8;
  const whole = queryLength + MAX_EDITS - (depth + 1);
  const wholeBits = whole <= 2 * MAX_EDITS ? EACH_ROW << whole : 0;
  do {
    const letter = firstOf(letters);
    const edge = edgeAfter(from, letter);
    const places = <u32>load<u16>((letter << 4) + (depth >> 3), placesOf);
    const same = ((places >> (depth & 7)) & 127) * EACH_ROW;
    const next = withDrops((state & same) | edited | (edited >> 1) | (swaps & (same << 1)));
    const nextSwaps = edited & (same >> 1) & allRows;

    spell(letter, depth);
    const isExact = (next & wholeBits) !== 0 && (next & wholeBits & spareRows) === 0;
    if (isExact && endsWord(edge)) emitAndGoOn(true, depth + 1);
    const onward = lettersAfter(edge) & lettersFor(next, nextSwaps, depth + 1);
    if (onward !== 0 && canFinish(edge, next, nextSwaps, depth + 1)) {
      walk(edge, onward, depth + 1, next, nextSwaps);
    }
    letters &= letters - 1;
  } while (letters !== 0);
}

/** Lists the words that are exactly `count` edits from the query. */
export function listNear(count: u32): void {
  allRows = u32.MAX_VALUE >> (8 * (MAX_EDITS - count));
  spareRows = allRows >> 8;
  startOutput(u32.MAX_VALUE);
  const state = withDrops(EACH_ROW << MAX_EDITS);
  const letters = lettersAfter(rootEdge) & lettersFor(state, 0, 0);
  if (letters !== 0) walk(rootEdge, letters, 0, state, 0);
  flush();
}
