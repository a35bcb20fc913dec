// Reads the streams of streams.ts back into a graph.
//
// A file may hold anything, so this is where the rest of the engine's assumptions are checked: edges
// are on real letters and in order, there are no cycles or dead ends, and the limits hold.

import { letterCount } from "./alphabet";
import { ENDS_WORD, LEAF, TARGET_SHIFT } from "./edge";
import { MAX_LENGTH, MAX_WORDS } from "./graph";
import { fail, Fault } from "./host";
import { placeNode, reserveSlots } from "./layout";
import { allocate, get, set } from "./memory";
import {
  FAVOURITES, LAST_EDGE, LATE_LETTER, LATE_STREAM, letterInByte, Link, LINK_STREAMS, LINKED,
  linkStream, NUMBER_STREAM, ROOT_STREAM, streamBelow, streamBeside, STREAMS, TABLE_BYTES, WORD_END,
} from "./streams";

/** A node that has been read: its place, and the count and greatest length of the words after it. */
type Summary = u64;

function summary(node: u32, words: u32, height: u32): Summary {
  return (<u64>((words << 8) | height) << 32) | node;
}

function wordsOf(node: Summary): u32 {
  return <u32>(node >> 40);
}

function heightOf(node: Summary): u32 {
  return <u32>(node >> 32) & 255;
}

/** The address of each stream's next byte. */
const cursors = memory.data(STREAMS * 4, 4);
const favouriteCounts = memory.data(LINK_STREAMS * 4, 4);
let end: usize = 0;

/** The summaries of the shared nodes by number, and of each link stream's favourites by link byte. */
let shared: usize = 0;
let favourites: usize = 0;
let sharedCount: u32 = 0;
let sharedTotal: u32 = 0;

@inline
function check(holds: bool): void {
  if (!holds) {
    fail(Fault.Malformed);
    unreachable();
  }
}

/** A stream that runs over into the next is caught at the end, in `unpack`. */
@inline
function read(stream: u32): u32 {
  const at = get(cursors, stream);
  check(at < end);
  set(cursors, stream, at + 1);
  return load<u8>(at);
}

function favouriteAt(stream: u32, index: u32): usize {
  return favourites + ((stream * FAVOURITES + index) << 3);
}

/** The earlier node that `link` stands for. */
@inline
function readReference(stream: u32, link: u32): Summary {
  const count = get(favouriteCounts, stream);
  if (link >= <u32>Link.Favourite) {
    check(link - Link.Favourite < count);
    return load<Summary>(favouriteAt(stream, link - Link.Favourite));
  }
  const number = read(NUMBER_STREAM) | (read(NUMBER_STREAM + 1) << 8) | (read(NUMBER_STREAM + 2) << 16);
  check(number <= sharedCount);
  const node = load<Summary>(shared + (number << 3));
  if (link === Link.NewFavourite) {
    check(count < FAVOURITES);
    store<Summary>(favouriteAt(stream, count), node);
    set(favouriteCounts, stream, count + 1);
  }
  return node;
}

/** Reads a node that lies `depth` letters in. `edges` is free room to list its edges in. */
function readNode(stream: u32, edges: usize, depth: u32): Summary {
  check(depth < MAX_LENGTH);
  let count: u32 = 0;
  let previous: u32 = 0;
  let words: u32 = 0;
  let height: u32 = 0;
  let byte: u32;
  do {
    byte = read(stream);
    let letter = letterInByte(byte);
    if (letter === LATE_LETTER) letter += read(LATE_STREAM);
    check(letter > previous && letter <= letterCount);
    previous = letter;

    const linked = (byte & LINKED) !== 0;
    const link = linked ? read(linkStream(byte)) : Link.Follows;
    let target: Summary;
    if (link !== Link.Follows) {
      target = readReference(linkStream(byte), link);
    } else {
      target = readNode(streamBelow(byte), edges + (count << 2), depth + 1);
      if (linked) {
        check(sharedCount < sharedTotal);
        store<Summary>(shared + (++sharedCount << 3), target);
      }
    }

    const ends = <u32>((byte & WORD_END) !== 0);
    const reached = wordsOf(target) + ends;
    check(reached !== 0);
    words += reached;
    height = max(height, heightOf(target) + 1);
    set(edges, count++, (<u32>target << TARGET_SHIFT) | (ends * ENDS_WORD) | letter);
    stream = streamBeside(byte);
  } while ((byte & LAST_EDGE) === 0);

  check(words <= MAX_WORDS && depth + height <= MAX_LENGTH);
  return summary(placeNode(edges, count), words, height);
}

/** Builds the graph of `words` words that is packed at `start`, and returns its root. */
export function unpack(start: usize, length: u32, words: u32): u32 {
  check(length >= TABLE_BYTES);
  end = start + length;
  const lengths = start + 4;
  let at = start + TABLE_BYTES;
  for (let stream: u32 = 0; stream < LATE_STREAM; stream++) {
    check(get(lengths, stream) <= end - at);
    set(cursors, stream, at);
    at += get(lengths, stream);
  }
  set(cursors, LATE_STREAM, at);

  sharedTotal = get(start, 0);
  check(sharedTotal <= min(length, MAX_WORDS));
  shared = allocate((sharedTotal + 1) << 3);
  favourites = allocate(LINK_STREAMS * FAVOURITES * 8);
  reserveSlots(length);
  const openEdges = allocate(MAX_LENGTH * letterCount * 4);
  const root = words === 0 ? summary(LEAF, 0, 0) : readNode(ROOT_STREAM, openEdges, 0);

  check(wordsOf(root) === words && sharedCount === sharedTotal && get(cursors, LATE_STREAM) === end);
  at = start + TABLE_BYTES;
  for (let stream: u32 = 0; stream < LATE_STREAM; stream++) {
    at += get(lengths, stream);
    check(get(cursors, stream) === at);
  }
  return <u32>root;
}
