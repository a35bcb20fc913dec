// The words that a search of the shelves has found, in any order, until they are listed.

import { add, allocate, enlarge, get, set, sizesToStarts } from "./memory";
import { emitWordAndGoOn, flush, startOutput } from "./output";
import { Word } from "./shelves";

/** Fewer words than this are sorted by insertion. */
const FEW: u32 = 32;
const DIGIT_BITS: u32 = 8;
const DIGITS: u32 = 1 << DIGIT_BITS;

let found: usize = 0;
let room: u32 = 0;
let foundCount: u32 = 0;

/** What the radix sort works in. */
let spare: usize = 0;
let starts: usize = 0;

function grow(): void {
  const larger = max(2 * room, DIGITS);
  found = enlarge(found, room << 2, larger << 2);
  spare = allocate(larger << 2);
  if (starts === 0) starts = allocate(DIGITS << 2);
  room = larger;
}

export function clearFound(): void {
  foundCount = 0;
}

@inline
export function addFound(word: Word): void {
  if (foundCount === room) grow();
  set(found, foundCount++, word);
}

function sortFew(count: u32): void {
  for (let i: u32 = 1; i < count; i++) {
    const word = get(found, i);
    let to = i;
    for (; to > 0 && word < get(found, to - 1); to--) set(found, to, get(found, to - 1));
    set(found, to, word);
  }
}

function sortByDigit(from: usize, to: usize, count: u32, shift: u32): void {
  const places = starts;
  memory.fill(places, 0, DIGITS << 2);
  for (let i: u32 = 0; i < count; i++) add(places, (get(from, i) >> shift) % DIGITS, 1);
  sizesToStarts(places, DIGITS, 0);
  for (let i: u32 = 0; i < count; i++) {
    const word = get(from, i);
    set(to, add(places, (word >> shift) % DIGITS, 1), word);
  }
}

export function sortFound(): void {
  if (foundCount < FEW) return sortFew(foundCount);
  const addressBits = 32 - clz((memory.size() << 16) - 1);
  for (let shift = 0; shift < addressBits; shift += DIGIT_BITS) {
    const sorted = spare;
    sortByDigit(found, sorted, foundCount, shift);
    spare = found;
    found = sorted;
  }
}

/** Hands over the first `limit` words, each once. They must be in order. */
export function listFound(limit: u32): void {
  const count = foundCount;
  startOutput(limit);
  for (let i: u32 = 0, last: Word = 0; i < count; i++) {
    const word = get(found, i);
    if (word !== last && !emitWordAndGoOn(word)) break;
    last = word;
  }
  flush();
}
