// Searches for the words that a rack can spell. Each walks the graph depth first, so in alphabetical
// order, and looks only at letters that are both in the rack and on an edge.

import { edgeAfter, endsWord, lettersAfter, LONGEST_WORD, prefetch, rootEdge } from "./graph";
import { discard, emitIf, flush } from "./output";
import { fillRack, playable, Tiles, tilesAfter } from "./rack";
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

  @inline
  open(from: u32, length: u32, tiles: Tiles): void {
    const untried = lettersAfter(from) & playable(tiles);
    this.tiles = tiles;
    this.from = from;
    this.length = length;
    this.untried = untried;
  }
}

const FORK_BYTES = 24;
const stack = memory.data((LONGEST_WORD + 1) * FORK_BYTES, 8);

@inline
function moved(fork: Fork, places: i32): Fork {
  return Fork.at(changetype<usize>(fork) + places * FORK_BYTES);
}

/**
 * The processor cannot foresee whether a fork has letters left, so the walk does not branch on it:
 * each step opens a fork above the last, and the stack's top moves by arithmetic.
 */
function search(rack: externref, goal: Goal): void {
  const bottom = Fork.at(stack);
  bottom.open(rootEdge, 0, fillRack(rack));
  if (bottom.untried === 0) return;

  for (let fork = bottom; fork !== moved(bottom, -1); ) {
    const length = fork.length;
    const letter = ctz(fork.untried);
    const edge = edgeAfter(fork.from, letter);
    const others = fork.untried &= fork.untried - 1;
    // The walk will come back for the next of the others.
    prefetch(edgeAfter(fork.from, select(ctz(others), letter, others)));
    const tiles = tilesAfter(fork.tiles, letter, spell(length, letter));

    // A fork that is used up is written over, and a new one that leads nowhere is dropped.
    fork = moved(fork, <i32>(others !== 0));
    fork.open(edge, length + 1, tiles);
    fork = moved(fork, -<i32>(fork.untried === 0));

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
  flush();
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
  flush();
}
