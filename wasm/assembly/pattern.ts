// A pattern: a row of places, each taking a set of letters, which stars cut into parts. With stars,
// the first part starts the word, the last ends it, and those between may stand anywhere, in order.

import { allLetters, Letters, MAX_LETTERS, only } from "./alphabet";
import { MAX_LENGTH } from "./graph";
import { clearTally, countLetter, letterAt, Word } from "./shelves";

const places = memory.data(MAX_LENGTH * 8, 8);
export let placeCount: u32 = 0;
/** How many places come before each star. No two stars are at the same place. */
const stars = memory.data(MAX_LENGTH + 1);
export let starCount: u32 = 0;

/** By letter that is `included`, how many of it a word must have. */
const neededCounts = memory.data(1 + MAX_LETTERS);
export let included: Letters = 0;
let includedCount: u32 = 0;
/** The letters that a word may have no more often than they are included. */
let excluded: Letters = 0;

export function placeAt(index: u32): Letters {
  return load<Letters>(index << 3, places);
}

export function placesBefore(star: u32): u32 {
  return load<u8>(star, stars);
}

/** What the first and last parts allow at `position` of a word of `length` letters. */
@inline
export function lettersAt(position: u32, length: u32): Letters {
  if (starCount === 0 || position < placesBefore(0)) return placeAt(position);
  const place = <i32>(position + placeCount - length);
  return place >= <i32>placesBefore(starCount - 1) ? placeAt(place) : allLetters;
}

function neededOf(letter: u32): u32 {
  return (included & only(letter)) !== 0 ? <u32>load<u8>(letter, neededCounts) : 0;
}

export function clearPattern(): void {
  placeCount = starCount = includedCount = 0;
  included = excluded = 0;
}

/** Adds a place, of at most `MAX_LENGTH`, for the set of letters whose halves are given. */
export function addPlace(low: u32, high: u32): void {
  store<Letters>(placeCount++ << 3, ((<Letters>high << 32) | low) & allLetters, places);
}

export function addStar(): void {
  if (starCount === 0 || placesBefore(starCount - 1) < placeCount) store<u8>(starCount++, placeCount, stars);
}

/** Asks for one more of `letter` in each word, of at most `MAX_LENGTH`. */
export function include(letter: u32): void {
  store<u8>(letter, neededOf(letter) + 1, neededCounts);
  included |= only(letter);
  includedCount++;
}

export function exclude(letter: u32): void {
  excluded |= only(letter);
}

/** The letters that a word may have at all. */
export function usableLetters(): Letters {
  return allLetters & ~(excluded & ~included);
}

/** Whether a word can fail though it has only usable letters, each included one, and each part. */
export function needsCheck(): bool {
  return starCount > 2 || (included & excluded) !== 0 || includedCount > <u32>popcnt(included);
}

function hasCounts(word: Word, length: u32): bool {
  clearTally();
  let missing = includedCount;
  for (let at: u32 = 0; at < length; at++) {
    const letter = letterAt(word, at);
    if (countLetter(letter) <= neededOf(letter)) missing--;
    else if ((excluded & only(letter)) !== 0) return false;
  }
  return missing === 0;
}

/** Whether the parts between stars fit in their order. Each takes the first place that it can. */
function hasInnerParts(word: Word, length: u32): bool {
  let shift: u32 = 0;
  for (let star: u32 = 1; star < starCount; star++) {
    const first = placesBefore(star - 1);
    for (let place = first; place < placesBefore(star); ) {
      if ((placeAt(place) & only(letterAt(word, place + shift))) !== 0) place++;
      else if (++shift > length - placeCount) return false;
      else place = first;
    }
  }
  return true;
}

/** The tests that `needsCheck` stands for. */
export function passesCheck(word: Word, length: u32): bool {
  return hasInnerParts(word, length) && (included === 0 || hasCounts(word, length));
}

/** Whether `word`, whose length the pattern allows, has its letter in every place. */
export function fitsPlaces(word: Word): bool {
  const length = <u32>load<u8>(word);
  for (let at: u32 = 0; at < length; at++) {
    if ((lettersAt(at, length) & only(letterAt(word, at))) === 0) return false;
  }
  return hasInnerParts(word, length);
}
