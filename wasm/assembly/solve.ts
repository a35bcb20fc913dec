// Searches for the words that a rack can spell. Each walks the graph depth first, so in alphabetical
// order, and looks only at letters that are both in the rack and on an edge.

import { firstOf, Letters, MAX_LETTERS, only } from "./alphabet";
import { edgeAfter, endsWord, TARGET_SHIFT } from "./edge";
import { MAX_LENGTH, prefetch, rootEdge } from "./graph";
import { discard, emitIf, flush, isFull, spell, startOutput, usesOf } from "./output";
import { allTiles, countOf, isPlain, playableAfter } from "./rack";

/** What a search does with the words it finds. */
const enum Goal {
  List,
  Count,
  Measure,
  Rank,
}

let count: u32 = 0;
/** The lengths of the words to list. */
let minLength: u32 = 0;
let maxLength: u32 = 0;
let longest: u32 = 0;
let enough: u32 = 0;
let bestScore: f64 = 0;

const values = memory.data((1 + MAX_LETTERS) * 8, 8);
/** The score of the word being spelled, after each of its letters. */
const scores = memory.data((MAX_LENGTH + 1) * 8, 8);

/** A place in the walk that has letters still to be tried. Forks lie one on another in `stack`. */
@unmanaged
class Fork {
  /** What is left of the rack, as rack.ts has it. */
  tiles: u64;
  place: Place;
  /** Not used with a plain rack. */
  untried: Letters;

  static at(address: usize): Fork {
    return changetype<Fork>(address);
  }
}

/**
 * In the low half, the edge that led here, with the count of letters so far in place of its own. In
 * the high half, the letters still to be tried if the rack is plain, or else the blanks left. They
 * are packed because Deno checks the bounds of every access to memory.
 */
type Place = u64;

const DEPTH_BITS: u32 = (1 << TARGET_SHIFT) - 1;

function placeOf(edge: u32, depth: u32, rest: u32): Place {
  return (<u64>rest << 32) | ((edge & ~DEPTH_BITS) | depth);
}

const FORK_BYTES = 24;
/** The lowest fork is never written. It has nothing untried, so going back to it ends the walk. */
const stack = memory.data((MAX_LENGTH + 2) * FORK_BYTES, 8);

/** Inlined, so that each goal and each form of rack has a loop of its own, with no test for them. */
@inline
function search(goal: Goal): void {
  if (isPlain) walk(goal, true);
  else walk(goal, false);
}

/**
 * The processor cannot foresee whether a step leads on, so the walk does not branch on it: each step
 * reads both the way on and the way back, and selects one.
 */
@inline
function walk(goal: Goal, plain: bool): void {
  const lastLength = maxLength - 1;
  const lengthSpan = maxLength - minLength;
  let top = stack;
  let tiles = allTiles(plain);
  let untried = playableAfter(rootEdge, tiles, countOf(0), plain);
  let place = placeOf(rootEdge, 0, countOf(0));

  while (untried !== 0) {
    // This loop makes no call, so that its variables can stay in registers.
    do {
      const from = <u32>place;
      const length = from & DEPTH_BITS;
      let blanks = <u32>(place >> 32);
      const letter = firstOf(untried);
      const edge = edgeAfter(from, letter);
      const others = untried & (untried - 1);
      // The walk will come back for the next of the others.
      prefetch(edgeAfter(from, select(firstOf(others), letter, others !== 0)), plain);

      // A fork that is used up is written, but not kept.
      const here = Fork.at(top + FORK_BYTES);
      here.tiles = tiles;
      here.place = plain ? (others << 32) | from : place;
      if (!plain) here.untried = others;
      top = select(top + FORK_BYTES, top, others !== 0);

      spell(letter, length);
      if (plain) {
        tiles ^= only(letter) | ((only(letter) & ~tiles) << 32);
      } else {
        const uses = usesOf(letter, length);
        blanks -= <u32>(uses > countOf(letter));
        tiles -= <u64>(uses === countOf(letter)) << letter;
      }
      let onward = playableAfter(edge, tiles, blanks, plain);
      // Blanks lead almost everywhere, so with them it pays to stop at the greatest length.
      if (goal === Goal.List && !plain) onward = select<Letters>(onward, 0, length < lastLength);
      const back = Fork.at(top);
      const backPlace = back.place;
      untried = select(onward, plain ? backPlace >> 32 : back.untried, onward !== 0);
      place = select(placeOf(edge, length + 1, plain ? 0 : blanks), backPlace, onward !== 0);
      tiles = select(tiles, back.tiles, onward !== 0);
      top = select(top, top - FORK_BYTES, onward !== 0);

      if (goal === Goal.List) {
        emitIf(<bool>(<u32>endsWord(edge) & <u32>(lastLength - length <= lengthSpan)), length + 1);
      } else if (goal === Goal.Count) {
        count += <u32>endsWord(edge);
      } else if (goal === Goal.Measure) {
        longest = max(longest, endsWord(edge) ? length + 1 : 0);
        if (longest >= enough) return;
      } else {
        rank(edge, letter, length);
      }
    } while (untried !== 0 && !(goal === Goal.List && isFull()));
    if ((goal === Goal.List || goal === Goal.Rank) && !flush()) return;
  }
}

@inline
function rank(edge: u32, letter: u32, length: u32): void {
  const score = load<f64>(scores + (length << 3)) + load<f64>(values + (letter << 3));
  store<f64>(scores + (length << 3), score, 8);
  if (endsWord(edge) && score > bestScore) {
    bestScore = score;
    discard();
    emitIf(true, length + 1);
  }
}

/** Lists the words of `least` to `most` letters. */
export function listFrom(least: u32, most: u32, limit: u32): void {
  if (most < max(least, 1)) return;
  minLength = least;
  maxLength = most;
  startOutput(limit);
  search(Goal.List);
}

export function countFrom(): u32 {
  count = 0;
  search(Goal.Count);
  return count;
}

export function longestLength(limit: u32): u32 {
  longest = 0;
  enough = limit;
  search(Goal.Measure);
  return min(longest, limit);
}

/** Sets what `letter` scores in `bestFrom`. */
export function setValue(letter: u32, value: f64): void {
  store<f64>(values + (letter << 3), value);
}

export function bestFrom(): void {
  bestScore = -Infinity;
  startOutput(1);
  search(Goal.Rank);
}
