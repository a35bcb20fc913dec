// Searches for the words that a rack can spell. Each walks the graph depth first, so in alphabetical
// order, and looks only at letters that are both in the rack and on an edge.

import { edgeAfter, endsWord, lettersAfter, LONGEST_WORD, prefetch, rootEdge } from "./graph";
import { discard, emitIf, flush, isFull } from "./output";
import { fillRack, isPlain, playable, Tiles, tilesAfter } from "./rack";
import { spell } from "./spelling";

/** What a search does with the words it finds. */
const enum Goal {
  List,
  Count,
  Measure,
  Rank,
}

let count: u32 = 0;
let longest: u32 = 0;
let enough: u32 = 0;
let bestScore: f64 = 0;

const values = memory.data(32 * 8, 8);
/** The score of the word being spelled, after each of its letters. */
const scores = memory.data((LONGEST_WORD + 1) * 8, 8);

/** A place in the walk that has letters still to be tried. Forks lie one on another in `stack`. */
@unmanaged
class Fork {
  tiles: Tiles;
  /** The edge that led here, after `length` letters. */
  from: u32;
  length: u32;
  untried: u32;

  @inline
  static at(address: usize): Fork {
    return changetype<Fork>(address);
  }
}

const FORK_BYTES = 24;
/** The lowest fork is never written. It has nothing untried, so going back to it ends the walk. */
const stack = memory.data((LONGEST_WORD + 2) * FORK_BYTES, 8);

/** Inlined, so that each goal and each form of rack has a loop of its own, with no test for them. */
@inline
function search(rack: externref, goal: Goal): void {
  const tiles = fillRack(rack);
  if (isPlain) walk(tiles, goal, true);
  else walk(tiles, goal, false);
}

/**
 * The processor cannot foresee whether a step leads on, so the walk does not branch on it: each step
 * reads both the way on and the way back, and selects one.
 */
@inline
function walk(rack: Tiles, goal: Goal, plain: bool): void {
  let top = stack;
  let from = rootEdge;
  let depth: u32 = 0;
  let tiles = rack;
  let untried = lettersAfter(from) & playable(tiles, plain);

  while (untried !== 0) {
    // This loop makes no call, so that its variables can stay in registers.
    do {
      const length = depth;
      const letter = ctz(untried);
      const edge = edgeAfter(from, letter);
      const others = untried & (untried - 1);
      // The walk will come back for the next of the others.
      prefetch(edgeAfter(from, select(ctz(others), letter, others)));

      // A fork that is used up is written, but not kept.
      const here = Fork.at(top + FORK_BYTES);
      here.tiles = tiles;
      here.from = from;
      here.length = length;
      here.untried = others;
      top = select(top + FORK_BYTES, top, others);

      spell(letter, length);
      const left = tilesAfter(tiles, letter, length, plain);
      const onward = lettersAfter(edge) & playable(left, plain);
      const back = Fork.at(top);
      untried = select(onward, back.untried, onward);
      from = select(edge, back.from, onward);
      tiles = select(left, back.tiles, onward);
      depth = select(length + 1, back.length, onward);
      top = select(top, top - FORK_BYTES, onward);

      if (goal === Goal.List) {
        emitIf(endsWord(edge), length + 1);
      } else if (goal === Goal.Count) {
        count += <u32>endsWord(edge);
      } else if (goal === Goal.Measure) {
        longest = max(longest, endsWord(edge) ? length + 1 : 0);
        if (longest >= enough) return;
      } else {
        rank(edge, letter, length);
      }
    } while (untried !== 0 && !(goal === Goal.List && isFull()));
    flush();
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

export function listFrom(rack: externref): void {
  search(rack, Goal.List);
}

export function countFrom(rack: externref): u32 {
  count = 0;
  search(rack, Goal.Count);
  return count;
}

export function longestLength(rack: externref, limit: u32): u32 {
  longest = 0;
  enough = limit;
  search(rack, Goal.Measure);
  return min(longest, limit);
}

/** Sets what `letter` scores in `bestFrom`. */
export function setValue(letter: u32, value: f64): void {
  store<f64>(values + (letter << 3), value);
}

export function bestFrom(rack: externref): void {
  bestScore = -Infinity;
  search(rack, Goal.Rank);
}
