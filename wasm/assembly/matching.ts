// Finds the words that match the pattern, a page of columns.ts at a time.

import { allLetters, firstOf, Letters, only } from "./alphabet";
import { BLOCK, Blocks, blocksWith, everyWord, narrow, openPage, openShelf, PAGE, PLANE_BYTES } from "./columns";
import { addFound, clearFound, listFound, sortFound } from "./found";
import { MAX_LENGTH } from "./graph";
import { get64, set64 } from "./memory";
import { filterOutput } from "./output";
import {
  fitsPlaces, included, lettersAt, needsCheck, passesCheck, placeAt, placeCount, placesBefore,
  starCount, usableLetters,
} from "./pattern";
import { Shelf, shelfOf, wordOn } from "./shelves";
import { listFrom } from "./solve";

/** A position that does not take every letter. */
@unmanaged
class Test {
  letters: Letters;
  position: u32;

  static of(index: u32): Test {
    return changetype<Test>(tests + (index << 4));
  }
}

/** First the tests of the whole word, then those of one part or included letter. */
const tests = memory.data((2 * MAX_LENGTH) << 4, 16);
let wordTests: u32 = 0;

/** The words of the page that still fit, that fit one shift of a part, and that fit any shift. */
const fitting = memory.data(PLANE_BYTES, 8);
const fittingOne = memory.data(PLANE_BYTES, 8);
const fittingAny = memory.data(PLANE_BYTES, 8);

/** Writes a test at `index` if one is needed, and returns the next free index. */
@inline
function addTest(index: u32, position: u32, letters: Letters): u32 {
  Test.of(index).letters = letters;
  Test.of(index).position = position;
  return index + <u32>(letters !== allLetters);
}

function setWordTests(length: u32): void {
  const usable = usableLetters();
  let count: u32 = 0;
  for (let at: u32 = 0; at < length; at++) count = addTest(count, at, usable & lettersAt(at, length));
  wordTests = count;
}

/** As `narrow`, by the tests from `first` to `end` with their positions moved on by `shift`. */
function applyTests(from: usize, to: usize, blocks: Blocks, first: u32, end: u32, shift: u32): Blocks {
  if (first === end) return narrow(from, to, blocks, 0, allLetters);
  for (let index = first; index < end && blocks !== 0; index++) {
    blocks &= blocksWith(Test.of(index).position + shift, Test.of(index).letters);
  }
  // The last first, as the summaries have said most of what the first letters can.
  for (let index = end; index-- > first && blocks !== 0; from = to) {
    blocks = narrow(from, to, blocks, Test.of(index).position + shift, Test.of(index).letters);
  }
  return blocks;
}

/** Keeps the fitting words that pass the tests from `wordTests` to `end` at some shift up to `slack`. */
function applyAnywhere(blocks: Blocks, end: u32, slack: u32): Blocks {
  let kept: Blocks = 0;
  for (let shift: u32 = 0; shift <= slack; shift++) {
    const passed = applyTests(fitting, fittingOne, blocks, wordTests, end, shift);
    for (let rest = passed; rest !== 0; rest &= rest - 1) {
      const block = <u32>ctz(rest);
      const before = get64(fittingAny, block) & -((kept >> block) & 1);
      set64(fittingAny, block, before | get64(fittingOne, block));
    }
    kept |= passed;
  }
  memory.copy(fitting, fittingAny, PLANE_BYTES);
  return kept;
}

/** Leaves in `fitting` the words of the open page that may match, and returns their blocks. */
@inline
function siftPage(blocks: Blocks, length: u32): Blocks {
  blocks = applyTests(everyWord(), fitting, blocks, 0, wordTests, 0);
  for (let star: u32 = 1; star < starCount && blocks !== 0; star++) {
    let end = wordTests;
    for (let place = placesBefore(star - 1); place < placesBefore(star); place++) {
      end = addTest(end, place, placeAt(place));
    }
    blocks = applyAnywhere(blocks, end, length - placeCount);
  }
  for (let letters = included; letters !== 0 && blocks !== 0; letters &= letters - 1) {
    blocks = applyAnywhere(blocks, addTest(wordTests, 0, only(firstOf(letters))), length - 1);
  }
  return blocks;
}

/** Counts the shelf's matches, and adds the first `wanted` to those found. With some, it stops there. */
function searchShelf(shelf: Shelf, wanted: u32): u32 {
  const length = shelf.length;
  const checks = needsCheck();
  let count: u32 = 0;
  openShelf(shelf);
  setWordTests(length);
  for (let first: u32 = 0; first < shelf.count; first += PAGE) {
    for (let blocks = siftPage(openPage(shelf, first), length); blocks !== 0; blocks &= blocks - 1) {
      const block = <u32>ctz(blocks);
      let bits = get64(fitting, block);
      if (wanted === 0 && !checks) count += <u32>popcnt(bits);
      else for (; bits !== 0; bits &= bits - 1) {
        const word = wordOn(shelf, first + block * BLOCK + <u32>ctz(bits));
        if (checks && !passesCheck(word, length)) continue;
        if (wanted !== 0) addFound(word);
        if (++count === wanted) return count;
      }
    }
  }
  return count;
}

function maxLength(): u32 {
  return starCount === 0 ? placeCount : MAX_LENGTH;
}

function search(wanted: u32): u32 {
  let count: u32 = 0;
  for (let length = placeCount; length <= maxLength(); length++) {
    const shelf = shelfOf(length);
    if (shelf.count > 0) count += searchShelf(shelf, wanted);
  }
  return count;
}

export function countMatching(): u32 {
  return search(0);
}

export function listMatching(limit: u32): void {
  clearFound();
  if (limit > 0) search(limit);
  if (starCount > 0) sortFound();
  listFound(limit);
}

/** Lists the matches that the rack can spell. It spells so few words that they need no index. */
export function listMatchingFrom(least: u32, most: u32, limit: u32): void {
  filterOutput(fitsPlaces);
  listFrom(max(least, placeCount), min(most, maxLength()), limit);
  filterOutput(null);
}
