// Searches for the words that a rack can spell. Each walks the graph depth first, so in alphabetical
// order, and looks only at letters that are both in the rack and on an edge.

import { edgeAfter, endsWord, lettersAfter, rootEdge } from "./graph";
import { discard, emitIf, flush, spell } from "./output";
import { fillRack, playable, putBack, take, tileFor, without } from "./rack";

/** What a search does with the words it finds. */
const enum Goal {
  List,
  Count,
  Measure,
  Rank,
}

let goal = Goal.List;
let count: u32 = 0;
let longest: u32 = 0;
let enough: u32 = 0;
let bestScore: f64 = 0;

const values = memory.data(32 * 8, 8);
/** The score of the word being spelled, after each of its letters. */
const scores = memory.data(128 * 8, 8);

/** Tries each of `letters` after the `length` letters that led to `from`. */
function search(from: u32, letters: u32, tiles: u32, length: u32): void {
  do {
    const letter = ctz(letters);
    const edge = edgeAfter(from, letter);
    if (goal === Goal.List) {
      spell(length, letter);
      emitIf(endsWord(edge), length + 1);
    } else if (goal === Goal.Count) {
      count += <u32>endsWord(edge);
    } else if (goal === Goal.Measure) {
      longest = max(longest, endsWord(edge) ? length + 1 : 0);
      if (longest >= enough) return;
    } else {
      rank(edge, letter, length);
    }

    const tile = tileFor(letter, tiles);
    const rest = without(tile, tiles);
    const next = lettersAfter(edge) & playable(rest);
    if (next !== 0) {
      take(tile);
      search(edge, next, rest, length + 1);
      putBack(tile);
    }
    letters &= letters - 1;
  } while (letters !== 0);
}

@inline
function rank(edge: u32, letter: u32, length: u32): void {
  spell(length, letter);
  const score = load<f64>(scores + (length << 3)) + load<f64>(values + (letter << 3));
  store<f64>(scores + (length << 3), score, 8);
  if (endsWord(edge) && score > bestScore) {
    bestScore = score;
    discard();
    emitIf(true, length + 1);
  }
}

@inline
function searchRack(rack: externref, wanted: Goal): void {
  goal = wanted;
  const tiles = fillRack(rack);
  const letters = lettersAfter(rootEdge) & playable(tiles);
  if (letters !== 0) search(rootEdge, letters, tiles, 0);
}

export function listFrom(rack: externref): void {
  searchRack(rack, Goal.List);
  flush();
}

export function countFrom(rack: externref): u32 {
  count = 0;
  searchRack(rack, Goal.Count);
  return count;
}

export function longestLength(rack: externref, limit: u32): u32 {
  longest = 0;
  enough = limit;
  searchRack(rack, Goal.Measure);
  return min(longest, limit);
}

/** Sets what `letter` scores in `bestFrom`. */
export function setValue(letter: u32, value: f64): void {
  store<f64>(values + (letter << 3), value);
}

export function bestFrom(rack: externref): void {
  bestScore = -Infinity;
  searchRack(rack, Goal.Rank);
  flush();
}
