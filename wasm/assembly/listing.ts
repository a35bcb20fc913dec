// Lists words in alphabetical order, and numbers them in that order.

import { firstOf, Letters } from "./alphabet";
import { edgeAfter, endsWord, LEAF, letterOf, targetOf } from "./edge";
import { lettersAfter, MAX_LENGTH, rootEdge, slotTotal } from "./graph";
import { allocate, get, set } from "./memory";
import { emitAndGoOn, flush, spell, startOutput } from "./output";

/** The letters asked about, from ../instance.ts: 0 is one that no word has. They may outrun any word. */
export const query = memory.data(MAX_LENGTH + 8, 8);

export function queryLetter(index: u32): u32 {
  return load<u8>(index, query);
}

/** Lists the words that go on from `from` by one of `letters`. Returns false once there are enough. */
function listAfter(from: u32, letters: Letters, depth: u32): bool {
  while (letters !== 0) {
    const letter = firstOf(letters);
    const edge = edgeAfter(from, letter);
    spell(letter, depth);
    if (!emitAndGoOn(endsWord(edge), depth + 1)) return false;
    const onward = lettersAfter(edge);
    letters &= letters - 1;
    if (letters === 0) {
      from = edge;
      letters = onward;
      depth++;
    } else if (onward !== 0 && !listAfter(edge, onward, depth + 1)) {
      return false;
    }
  }
  return true;
}

/** Lists the words that start with the `length` letters of the query. */
export function listCompletions(length: u32, limit: u32): void {
  let edge = rootEdge;
  for (let index: u32 = 0; index < length; index++) {
    const letter = queryLetter(index);
    edge = edgeAfter(edge, letter);
    if (letter === 0 || letterOf(edge) !== letter) return;
    spell(letter, index);
  }
  startOutput(limit);
  if (emitAndGoOn(endsWord(edge), length)) listAfter(edge, lettersAfter(edge), length);
  flush();
}

/**
 * By node, how many words go on from it. By slot, how many of those come before its edge: so a word's
 * number is a sum along its path.
 */
let totals: usize = 0;
let earlier: usize = 0;

function countAfter(from: u32): u32 {
  const node = targetOf(from);
  let total: u32 = 0;
  for (let letters = lettersAfter(from); letters !== 0; letters &= letters - 1) {
    const edge = edgeAfter(from, firstOf(letters));
    const known = get(totals, targetOf(edge));
    set(earlier, node + letterOf(edge), total);
    total += <u32>endsWord(edge) + (known !== 0 || targetOf(edge) === LEAF ? known : countAfter(edge));
  }
  set(totals, node, total);
  return total;
}

function numberWords(): void {
  totals = allocate(<u64>slotTotal << 2);
  earlier = allocate(<u64>slotTotal << 2);
  countAfter(rootEdge);
}

/** The number of the word that the `length` letters of the query spell, or -1. */
export function indexOfQuery(length: u32): i32 {
  if (earlier === 0) numberWords();
  let edge = rootEdge;
  let index: u32 = 0;
  for (let at: u32 = 0; at < length; at++) {
    const letter = queryLetter(at);
    index += <u32>endsWord(edge) + get(earlier, targetOf(edge) + letter);
    edge = edgeAfter(edge, letter);
    if (letter === 0 || letterOf(edge) !== letter) return -1;
  }
  return endsWord(edge) ? index : -1;
}

/** Lists the words after `from` but for the first `skipped`. Returns false once there are enough. */
function listSkipping(from: u32, depth: u32, skipped: u32): bool {
  const node = targetOf(from);
  let letters = lettersAfter(from);
  let later = letters & (letters - 1);
  while (later !== 0 && get(earlier, node + firstOf(later)) <= skipped) {
    letters = later;
    later &= later - 1;
  }
  const letter = firstOf(letters);
  skipped -= get(earlier, node + letter);
  if (skipped === 0) return listAfter(from, letters, depth);
  const edge = edgeAfter(from, letter);
  spell(letter, depth);
  return listSkipping(edge, depth + 1, skipped - <u32>endsWord(edge)) && listAfter(from, later, depth);
}

/** Lists `limit` words from the one numbered `index`, which must exist. */
export function listFromIndex(index: u32, limit: u32): void {
  if (earlier === 0) numberWords();
  startOutput(limit);
  listSkipping(rootEdge, 0, index);
  flush();
}
