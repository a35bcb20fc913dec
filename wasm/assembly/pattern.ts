// Finds the words that match a pattern: a row of places, each taking a set of letters, with stars
// between them.
//
// The walk keeps the set of counts of places that the letters so far may have filled, as bits in
// two numbers. So it never goes back over a word, however many stars there are.

import { allLetters, firstOf, Letters, MAX_LETTERS } from "./alphabet";
import { edgeAfter, endsWord } from "./edge";
import { lettersAfter, MAX_LENGTH, rootEdge } from "./graph";
import { lengthsAfter, lengthSet, measureLengths } from "./lengths";
import { emitAndGoOn, flush, startOutput } from "./output";
import { spell } from "./spelling";

/** By count of places filled, the letters that may come next. */
const nextLetters = memory.data((MAX_LENGTH + 1) * 8, 8);
/** By letter, the places that take it, in two numbers. */
const placesOf = memory.data((1 + MAX_LETTERS) * 16, 16);
/** By letter, how many more of it the word must have, and how many more it may have. */
const needed = memory.data((1 + MAX_LETTERS) * 2, 2);
const allowed = memory.data((1 + MAX_LETTERS) * 2, 2);

let placeCount: u32 = 0;
/** The counts of places that a star follows. */
let starsLow: u64 = 0;
let starsHigh: u64 = 0;
let neededCount: u32 = 0;

export function clearPattern(): void {
  memory.fill(placesOf, 0, (1 + MAX_LETTERS) * 16);
  memory.fill(needed, 0, (1 + MAX_LETTERS) * 2);
  memory.fill(allowed, 0x7f, (1 + MAX_LETTERS) * 2);
  store<Letters>(nextLetters, 0);
  placeCount = neededCount = 0;
  starsLow = starsHigh = 0;
}

/** Adds a place, of at most `MAX_LENGTH`, for the set of letters whose halves are given. */
export function addPlace(low: u32, high: u32): void {
  const letters = ((<Letters>high << 32) | low) & allLetters;
  const next = nextLetters + (placeCount << 3);
  store<Letters>(next, load<Letters>(next) | letters);
  store<Letters>(next, 0, 8);
  for (let rest = letters; rest !== 0; rest &= rest - 1) {
    const half = placesOf + (firstOf(rest) << 4) + ((placeCount >> 6) << 3);
    store<u64>(half, load<u64>(half) | (<u64>1 << placeCount));
  }
  placeCount++;
}

export function addStar(): void {
  store<Letters>(nextLetters + (placeCount << 3), allLetters);
  if (placeCount < 64) starsLow |= <u64>1 << placeCount;
  else starsHigh |= <u64>1 << placeCount;
}

/** Asks for one more of `letter` in each word. */
export function include(letter: u32): void {
  change(needed, letter, 1);
  neededCount++;
}

/** Allows no more of `letter` than has been included. */
export function exclude(letter: u32): void {
  store<i16>(allowed + (letter << 1), load<i16>(needed + (letter << 1)));
}

/** Changes a letter's count, and returns the new one. */
@inline
function change(counts: usize, letter: u32, by: i32): i32 {
  const count = load<i16>(counts + (letter << 1)) + by;
  store<i16>(counts + (letter << 1), count);
  return count;
}

@inline
function lettersFor(low: u64, high: u64): Letters {
  let letters: Letters = 0;
  for (; low !== 0; low &= low - 1) letters |= load<Letters>(<u32>ctz(low) << 3, nextLetters);
  for (; high !== 0; high &= high - 1) letters |= load<Letters>((<u32>ctz(high) + 64) << 3, nextLetters);
  return letters;
}

/** Tries each of `letters` after `from`. Returns false once there are words enough. */
function walk(from: u32, letters: Letters, depth: u32, low: u64, high: u64, missing: u32): bool {
  const lengths = lengthSet(<i32>(placeCount - depth - 1), (starsLow | starsHigh) !== 0);
  do {
    const letter = firstOf(letters);
    const edge = edgeAfter(from, letter);
    const movedLow = low & load<u64>(letter << 4, placesOf);
    const movedHigh = high & load<u64>(letter << 4, placesOf + 8);
    const nextLow = (movedLow << 1) | (low & starsLow);
    const nextHigh = (movedHigh << 1) | (movedLow >> 63) | (high & starsHigh);
    const stillMissing = missing - <u32>(change(needed, letter, -1) >= 0);

    if (change(allowed, letter, -1) >= 0) {
      spell(letter, depth);
      const isFilled = ((placeCount < 64 ? nextLow : nextHigh) >> placeCount) & 1;
      if (isFilled && endsWord(edge) && stillMissing === 0 && !emitAndGoOn(true, depth + 1)) return false;
      const canFit = (lengthsAfter(edge) & lengths) !== 0;
      const onward = canFit ? lettersAfter(edge) & lettersFor(nextLow, nextHigh) : 0;
      if (onward !== 0 && !walk(edge, onward, depth + 1, nextLow, nextHigh, stillMissing)) return false;
    }
    change(needed, letter, 1);
    change(allowed, letter, 1);
    letters &= letters - 1;
  } while (letters !== 0);
  return true;
}

export function listMatching(limit: u32): void {
  startOutput(limit);
  measureLengths();
  const letters = lettersAfter(rootEdge) & lettersFor(1, 0);
  if (letters !== 0) walk(rootEdge, letters, 0, 1, 0, neededCount);
  flush();
}
