// Finds a node among those laid out so far, so that an equal one is shared instead of stored.
//
// Most nodes are laid out straight after their last child. Such a node is that child's first parent,
// and is found through it. Only the others go in a hash table, which so stays small.

import { letterCount, MAX_LETTERS } from "./alphabet";
import { LEAF, letterOf, TARGET_SHIFT, targetOf } from "./edge";
import { capacity, newSlots, placeNode, reserveSlots } from "./layout";
import { allocate, enlarge, get, set } from "./memory";

const GOLDEN_RATIO: u32 = 0x9e3779b1;

/** An entry is a node and, below it, seven bits of its hash that rule most others out. 0 is free. */
const TAG_BITS: u32 = (1 << TARGET_SHIFT) - 1;
let table: usize = 0;
let tableSize: u32 = 0;
let tableEntries: u32 = 0;

/** What is known of a node besides its edges. */
@unmanaged
class Note {
  edgeCount: u8;
  /** How far it is from the node to its first parent, or 0. The two lie at most 64 slots apart. */
  toParent: i8;

  static of(node: u32): Note {
    return changetype<Note>(notes + node * NOTE_BYTES);
  }
}

const NOTE_BYTES: u32 = 2;
let notes: usize = 0;
let noteCapacity: u32 = 0;
let newest = LEAF;

const movedEdges = memory.data(MAX_LETTERS * 4, 4);

export function startRegistry(expectedNodes: u32): void {
  tableSize = expectedNodes + 16;
  table = allocate(<u64>tableSize << 2);
  reserveSlots(expectedNodes * 4);
  growNotes();
}

function growNotes(): void {
  notes = enlarge(notes, noteCapacity * NOTE_BYTES, capacity * NOTE_BYTES);
  noteCapacity = capacity;
}

@inline
function hashOf(edges: usize, count: u32): u32 {
  let hash: u32 = 0;
  for (let i: u32 = 0; i < count; i++) hash = rotl((hash ^ get(edges, i)) * GOLDEN_RATIO, 15);
  return hash * GOLDEN_RATIO;
}

function homeOf(hash: u32): u32 {
  return <u32>((<u64>hash * tableSize) >> 32);
}

function after(index: u32): u32 {
  return index + 1 === tableSize ? 0 : index + 1;
}

function growTable(): void {
  const old = table;
  const oldSize = tableSize;
  tableSize *= 2;
  table = allocate(<u64>tableSize << 2);
  for (let i: u32 = 0; i < oldSize; i++) {
    const entry = get(old, i);
    if (entry === 0) continue;
    const node = targetOf(entry);
    let count: u32 = 0;
    for (let letter: u32 = 1; letter <= letterCount; letter++) {
      const edge = get(newSlots, node + letter);
      if (letterOf(edge) === letter) set(movedEdges, count++, edge);
    }
    let index = homeOf(hashOf(movedEdges, count));
    while (get(table, index) !== 0) index = after(index);
    set(table, index, entry);
  }
}

@inline
function hasEdges(node: u32, edges: usize, count: u32): bool {
  let difference = <u32>Note.of(node).edgeCount ^ count;
  for (let i: u32 = 0; i < count; i++) {
    const edge = get(edges, i);
    difference |= get(newSlots, node + letterOf(edge)) ^ edge;
  }
  return difference === 0;
}

@inline
function addNode(edges: usize, count: u32): u32 {
  newest = placeNode(edges, count);
  if (noteCapacity < capacity) growNotes();
  Note.of(newest).edgeCount = <u8>count;
  return newest;
}

@inline
function findOrAddInTable(edges: usize, count: u32): u32 {
  const hash = hashOf(edges, count);
  let index = homeOf(hash);
  for (let entry: u32; (entry = get(table, index)) !== 0; index = after(index)) {
    const known = targetOf(entry);
    if (((entry ^ hash) & TAG_BITS) === 0 && hasEdges(known, edges, count)) return known;
  }

  const node = addNode(edges, count);
  set(table, index, (node << TARGET_SHIFT) | (hash & TAG_BITS));
  if (++tableEntries * 3 > tableSize * 2) growTable();
  return node;
}

/** The one node that has the `count` edges listed at `edges`. */
@inline
export function nodeWith(edges: usize, count: u32): u32 {
  const child = targetOf(get(edges, count - 1));
  if (child === newest) {
    // Nothing leads to that child yet, so this node is new.
    const node = addNode(edges, count);
    Note.of(child).toParent = <i8>(node - child);
    return node;
  }
  const parent = child + <i32>Note.of(child).toParent;
  return parent !== child && hasEdges(parent, edges, count) ? parent : findOrAddInTable(edges, count);
}
