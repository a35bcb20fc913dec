// What lies beyond a prefix: which letters, and how rare a word. ./suggest.ts steers by both.

import { firstOf, Letters } from "./alphabet";
import { edgeAfter, LEAF, targetOf } from "./edge";
import { lettersAfter, rootEdge, slotTotal } from "./graph";
import { allocate, get, set } from "./memory";

/** The rarity of a word that was given none, and of a prefix that only such words have. */
export const RARE: u32 = 120;

/** By node, the letters of all the words' endings from there. */
let lettersBeyond: usize = 0;

/** An open table of prefixes. An entry is the top 24 bits of a hash, and the least rarity. */
let rarities: usize = 0;
let lastEntry: u32 = 0;
const RARITY_BITS: u32 = 255;

/** A set in 32 bits, where letters 32 apart share one. That is exact enough for a guess. */
export function narrowed(letters: Letters): u32 {
  return <u32>letters | <u32>(letters >> 32);
}

export function laterLetters(edge: u32): u32 {
  return get(lettersBeyond, targetOf(edge));
}

function gatherLetters(from: u32): u32 {
  let later = laterLetters(from);
  if (later !== 0 || targetOf(from) === LEAF) return later;
  later = narrowed(lettersAfter(from));
  for (let letters = lettersAfter(from); letters !== 0; letters &= letters - 1) {
    later |= gatherLetters(edgeAfter(from, firstOf(letters)));
  }
  set(lettersBeyond, targetOf(from), later);
  return later;
}

/** Called once, with no fewer than the number of prefixes that will be rated. */
export function prepareOutlook(prefixCount: u32): void {
  lettersBeyond = allocate(<u64>slotTotal << 2);
  gatherLetters(rootEdge);
  lastEntry = u32.MAX_VALUE >> clz(prefixCount | 1);
  rarities = allocate((<u64>lastEntry + 1) << 2);
}

/** The graph shares its nodes between prefixes, so a prefix goes by a hash. The empty one's is 0. */
export function hashAfter(hash: u32, letter: u32): u32 {
  const mixed = (hash + letter + 1) * 0x9e3779b1;
  return mixed ^ (mixed >> 15);
}

/** The entry of a prefix, or else the empty one where it belongs. */
@inline
function entryOf(hash: u32): u32 {
  let index = hash & lastEntry;
  while (get(rarities, index) !== 0 && (get(rarities, index) ^ hash) > RARITY_BITS) {
    index = (index + 1) & lastEntry;
  }
  return index;
}

export function rarityOf(hash: u32): u32 {
  const entry = get(rarities, entryOf(hash));
  return entry === 0 ? RARE : entry & RARITY_BITS;
}

/** Notes that a word of `rarity`, from 1 up, goes on from a prefix by `letter`. Returns that hash. */
export function ratePrefix(before: u32, letter: u32, rarity: u32): u32 {
  const hash = hashAfter(before, letter);
  set(rarities, entryOf(hash), (hash & ~RARITY_BITS) | min(rarity, rarityOf(hash)));
  return hash;
}
