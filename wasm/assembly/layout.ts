// Lays a new graph out in the double array, a node at a time, children first.

import { letterCount, Letters, only } from "./alphabet";
import { LEAF, letterOf, TARGET_SHIFT } from "./edge";
import { fail, Fault } from "./host";
import { enlarge, get, set } from "./memory";

const MAX_SLOTS: u32 = 1 << (32 - TARGET_SHIFT);

// Only the last 64 slots are searched for room. That leaves a few empty, but takes constant time
// and keeps a node close to its children.
const WINDOW: u32 = 64;

export let newSlots: usize = 0;
export let capacity: u32 = 0;
let windowStart: u32 = 0;
/** A bit for each slot of the window that holds an edge, and for each whose number a node has. */
let taken: u64 = 0;
let named: u64 = 1 << LEAF;

export let nodeCount: u32 = 1;
export let edgeCount: u32 = 0;

/** The slots in use, with enough after them that no lookup reads past the end. */
export function slotCount(): u32 {
  return windowStart + WINDOW;
}

export function reserveSlots(count: u32): void {
  if (slotCount() > MAX_SLOTS) fail(Fault.TooLarge);
  const larger = min(count + WINDOW, MAX_SLOTS);
  newSlots = enlarge(newSlots, capacity << 2, larger << 2);
  capacity = larger;
}

/** Stores the node that has the `count` edges listed at `edges`, and returns it. */
@inline
export function placeNode(edges: usize, count: u32): u32 {
  let letters: Letters = 0;
  let blocked = named;
  for (let i: u32 = 0; i < count; i++) {
    const letter = letterOf(get(edges, i));
    letters |= only(letter);
    blocked |= taken >> letter;
  }
  // The window slides just far enough to hold the first free place, with its last letter.
  const free = <u32>ctz(~blocked);
  const offset = min(free, WINDOW - 1 - letterCount);
  const slide = free - offset;
  taken = (taken >> slide) | (letters << offset);
  named = (named >> slide) | (<u64>1 << offset);
  windowStart += slide;
  if (slotCount() > capacity) reserveSlots(capacity * 2);

  const node = windowStart + offset;
  for (let i: u32 = 0; i < count; i++) {
    const edge = get(edges, i);
    set(newSlots, node + letterOf(edge), edge);
  }
  nodeCount++;
  edgeCount += count;
  return node;
}
