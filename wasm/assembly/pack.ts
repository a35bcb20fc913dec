// Writes the graph as the streams of streams.ts.

import { firstOf } from "./alphabet";
import { edgeAfter, endsWord, LEAF, letterOf, targetOf } from "./edge";
import { lettersAfter, rootEdge, slotTotal } from "./graph";
import { add, allocate, get, set, sizesToStarts } from "./memory";
import {
  FAVOURITES, LAST_EDGE, LATE_LETTER, LATE_STREAM, Link, LINK_STREAMS, LINKED, linkStream,
  NUMBER_STREAM, ROOT_STREAM, streamBelow, streamBeside, STREAMS, TABLE_BYTES, WORD_END,
} from "./streams";

/** A node is worth a place among the favourites once this many edges lead to it. */
const POPULAR: u32 = 12;

/** By node: how many edges lead to it, and its number if it is shared and has been written. */
let uses: usize = 0;
let numbers: usize = 0;
let sharedCount: u32 = 0;

/** For each link stream, 256 entries: how many favourites it has, and then their numbers. */
let favourites: usize = 0;

/** Every byte in the order of writing, each with its stream in the byte after it. */
let journal: usize = 0;
let written: u32 = 0;

export let packedLength: u32 = 0;

function write(stream: u32, byte: u32): void {
  store<u16>(journal + (written++ << 1), (stream << 8) | (byte & 255));
}

function countUses(from: u32): void {
  for (let letters = lettersAfter(from); letters !== 0; letters &= letters - 1) {
    const edge = edgeAfter(from, firstOf(letters));
    if (add(uses, targetOf(edge), 1) === 0) countUses(edge);
  }
}

/** Refers to `node`, which has been written before. */
function writeReference(stream: u32, node: u32): void {
  const number = get(numbers, node);
  const list = favourites + stream * 256 * 4;
  const count = get(list, 0);
  const popular = get(uses, node) >= POPULAR;
  for (let i: u32 = 0; popular && i < count; i++) {
    if (get(list, 1 + i) === number) return write(stream, Link.Favourite + i);
  }
  if (popular && count < FAVOURITES) {
    set(list, 0, count + 1);
    set(list, 1 + count, number);
    write(stream, Link.NewFavourite);
  } else {
    write(stream, Link.Numbered);
  }
  for (let i: u32 = 0; i < 3; i++) write(NUMBER_STREAM + i, number >> (8 * i));
}

function writeNodeAfter(from: u32, stream: u32): void {
  for (let letters = lettersAfter(from); letters !== 0; ) {
    const edge = edgeAfter(from, firstOf(letters));
    const target = targetOf(edge);
    letters &= letters - 1;
    const letter = letterOf(edge);
    const flags = (endsWord(edge) ? WORD_END : 0) | (letters === 0 ? LAST_EDGE : 0);
    const byte = min(letter, LATE_LETTER) | flags;
    if (letter >= LATE_LETTER) write(LATE_STREAM, letter - LATE_LETTER);
    if (target === LEAF || get(numbers, target) !== 0) {
      write(stream, byte | LINKED);
      writeReference(linkStream(byte), target);
    } else if (get(uses, target) > 1) {
      write(stream, byte | LINKED);
      write(linkStream(byte), Link.Follows);
      writeNodeAfter(edge, streamBelow(byte));
      set(numbers, target, ++sharedCount);
    } else {
      write(stream, byte);
      writeNodeAfter(edge, streamBelow(byte));
    }
    stream = streamBeside(byte);
  }
}

/** Sorts the journal by stream, behind the table of lengths. */
function gatherStreams(): usize {
  packedLength = TABLE_BYTES + written;
  const packed = allocate(packedLength);
  const places = allocate(STREAMS * 4);
  for (let i: u32 = 0; i < written; i++) add(places, load<u8>(journal + (i << 1), 1), 1);
  set(packed, 0, sharedCount);
  memory.copy(packed + 4, places, TABLE_BYTES - 4);
  sizesToStarts(places, STREAMS, packed + TABLE_BYTES);
  for (let i: u32 = 0; i < written; i++) {
    const entry = load<u16>(journal + (i << 1));
    store<u8>(add(places, entry >> 8, 1), entry);
  }
  return packed;
}

/** Returns the address of `packedLength` bytes. */
export function pack(edgeCount: u32, nodeCount: u32): usize {
  uses = allocate(<u64>slotTotal << 2);
  numbers = allocate(<u64>slotTotal << 2);
  favourites = allocate(LINK_STREAMS * 256 * 4);
  // An edge takes at most three bytes the first time that its target is met, and six after that.
  journal = allocate((<u64>edgeCount * 6 - <u64>nodeCount * 3 + 6) << 1);
  countUses(rootEdge);
  writeNodeAfter(rootEdge, ROOT_STREAM);
  return gatherStreams();
}
