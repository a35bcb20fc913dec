// Every node laid out so far, in a hash table, so that an equal one is shared instead of stored.

import { letterOf, SET_SHIFT } from "./graph";
import { newSlots, nodeCount, placeNode, reserveSlots } from "./layout";
import { allocate, get } from "./memory";

const GOLDEN_RATIO: u32 = 0x9e3779b1;

/** Entries of 8 bytes: a node's hash, then the node. A node of 0 marks a free entry. */
let table: usize = 0;
let tableBits: u32 = 0;

export function startRegistry(expectedNodes: u32): void {
  tableBits = 32 - clz(expectedNodes | 15);
  table = allocate(<u64>8 << tableBits);
  reserveSlots(expectedNodes * 4);
}

@inline
function entryAt(index: u32): usize {
  return table + ((index & ((1 << tableBits) - 1)) << 3);
}

@inline
function homeOf(hash: u32): u32 {
  return hash >> (32 - tableBits);
}

function growTable(): void {
  const start = table;
  const end = start + (8 << tableBits);
  tableBits++;
  table = allocate(<u64>8 << tableBits);
  for (let old = start; old < end; old += 8) {
    if (load<u32>(old, 4) === 0) continue;
    let index = homeOf(load<u32>(old));
    while (load<u32>(entryAt(index), 4) !== 0) index++;
    store<u64>(entryAt(index), load<u64>(old));
  }
}

@inline
function isSameNode(node: u32, edges: usize, count: u32, letters: u32): bool {
  let difference = get(newSlots, node) ^ (letters << SET_SHIFT);
  for (let i: u32 = 0; i < count; i++) {
    const edge = get(edges, i);
    difference |= get(newSlots, node + letterOf(edge)) ^ edge;
  }
  return difference === 0;
}

/** The one node that has the `count` edges listed at `edges`. */
@inline
export function nodeWith(edges: usize, count: u32): u32 {
  let hash: u32 = 0;
  let letters: u32 = 0;
  for (let i: u32 = 0; i < count; i++) {
    const edge = get(edges, i);
    hash = (rotl(hash, 15) ^ edge) * GOLDEN_RATIO;
    letters |= 1 << letterOf(edge);
  }

  let index = homeOf(hash);
  for (let known: u32; (known = load<u32>(entryAt(index), 4)) !== 0; index++) {
    if (load<u32>(entryAt(index)) === hash && isSameNode(known, edges, count, letters)) return known;
  }

  const node = placeNode(edges, count, letters);
  store<u32>(entryAt(index), hash);
  store<u32>(entryAt(index), node, 4);
  if (nodeCount * 4 > <u32>3 << tableBits) growTable();
  return node;
}
