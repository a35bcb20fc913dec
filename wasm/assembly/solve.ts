// Searches for the words that a rack can spell. Each walks the graph depth first, so in alphabetical
// order, and looks only at letters that are both in the rack and on an edge.

import { firstOf, Letters, MAX_LETTERS, only } from "./alphabet";
import { edgeAfter, endsWord, lettersAfter, MAX_LENGTH, prefetch, rootEdge } from "./graph";
import { discard, emitIf, flush, isFull, startOutput } from "./output";
import { countOf, firstHigh, firstLow, isPlain, playable } from "./rack";
import { spell, usesOf } from "./spelling";

/** What a search does with the words it finds. */
const enum Goal {
  List,
  Count,
  Measure,
  Rank,
}

let count: u32 = 0;
let shortest: u32 = 0;
let longest: u32 = 0;
let enough: u32 = 0;
let bestScore: f64 = 0;

const values = memory.data((1 + MAX_LETTERS) * 8, 8);
/** The score of the word being spelled, after each of its letters. */
const scores = memory.data((MAX_LENGTH + 1) * 8, 8);

/** A place in the walk that has letters still to be tried. Forks lie one on another in `stack`. */
@unmanaged
class Fork {
  untried: Letters;
  /** The tiles left, as rack.ts has them. */
  low: u64;
  high: u64;
  /** The edge that led here, after `length` letters. */
  from: u32;
  length: u32;

  @inline
  static at(address: usize): Fork {
    return changetype<Fork>(address);
  }
}

const FORK_BYTES = 32;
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
  let top = stack;
  let from = rootEdge;
  let depth: u32 = 0;
  let low = firstLow();
  let high = firstHigh();
  let untried = lettersAfter(from) & playable(low, high, plain);

  while (untried !== 0) {
    // This loop makes no call, so that its variables can stay in registers.
    do {
      const length = depth;
      const letter = firstOf(untried);
      const edge = edgeAfter(from, letter);
      const others = untried & (untried - 1);
      // The walk will come back for the next of the others.
      prefetch(edgeAfter(from, select(firstOf(others), letter, others !== 0)));

      // A fork that is used up is written, but not kept.
      const here = Fork.at(top + FORK_BYTES);
      here.low = low;
      here.high = high;
      here.from = from;
      here.length = length;
      here.untried = others;
      top = select(top + FORK_BYTES, top, others !== 0);

      spell(letter, length);
      if (plain) {
        high ^= only(letter) & ~low;
        low ^= only(letter);
      } else {
        const uses = usesOf(letter, length);
        high -= <u64>(uses > countOf(letter));
        low -= <u64>(uses === countOf(letter)) << letter;
      }
      const onward = lettersAfter(edge) & playable(low, high, plain);
      const back = Fork.at(top);
      untried = select(onward, back.untried, onward !== 0);
      from = select(edge, back.from, onward !== 0);
      low = select(low, back.low, onward !== 0);
      high = select(high, back.high, onward !== 0);
      depth = select(length + 1, back.length, onward !== 0);
      top = select(top, top - FORK_BYTES, onward !== 0);

      if (goal === Goal.List) {
        emitIf(<bool>(<u32>endsWord(edge) & <u32>(length + 1 >= shortest)), length + 1);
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

export function listFrom(minLength: u32, limit: u32): void {
  shortest = minLength;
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
