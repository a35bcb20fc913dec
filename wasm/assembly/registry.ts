// Every node laid out so far, in a hash table, so that an equal one is shared instead of stored.

import { letterOf, LETTERS, SET_SHIFT, TARGET_SHIFT, targetOf } from "./graph";
import { newSlots, nodeCount, placeNode, reserveSlots } from "./layout";
import { allocate, get, set } from "./memory";

const GOLDEN_RATIO: u32 = 0x9e3779b1;

/** An entry is a node and, below it, six bits of its hash that rule most others out. 0 is free. */
const TAG_BITS: u32 = (1 << TARGET_SHIFT) - 1;
let table: usize = 0;
let tableSize: u32 = 0;

const movedEdges = memory.data(LETTERS * 4, 4);

export function startRegistry(expectedNodes: u32): void {
  tableSize = 2 * expectedNodes + 16;
  table = allocate(<u64>tableSize << 2);
  reserveSlots(expectedNodes * 4);
}

@inline
function hashOf(edges: usize, count: u32): u32 {
  let hash: u32 = 0;
  for (let i: u32 = 0; i < count; i++) hash = rotl((hash ^ get(edges, i)) * GOLDEN_RATIO, 15);
  return hash * GOLDEN_RATIO;
}

@inline
function homeOf(hash: u32): u32 {
  return <u32>((<u64>hash * tableSize) >> 32);
}

@inline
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
    for (let letters = get(newSlots, node) >> SET_SHIFT; letters !== 0; letters &= letters - 1) {
      set(movedEdges, count++, get(newSlots, node + ctz(letters)));
    }
    let index = homeOf(hashOf(movedEdges, count));
    while (get(table, index) !== 0) index = after(index);
    set(table, index, entry);
  }
}

@inline
function hasEdges(node: u32, edges: usize, count: u32): bool {
  let difference = popcnt(get(newSlots, node)) ^ count;
  for (let i: u32 = 0; i < count; i++) {
    const edge = get(edges, i);
    difference |= get(newSlots, node + letterOf(edge)) ^ edge;
  }
  return difference === 0;
}

/** The one node that has the `count` edges listed at `edges`. */
@inline
export function nodeWith(edges: usize, count: u32): u32 {
  const hash = hashOf(edges, count);
  let index = homeOf(hash);
  for (let entry: u32; (entry = get(table, index)) !== 0; index = after(index)) {
    const known = targetOf(entry);
    if (((entry ^ hash) & TAG_BITS) === 0 && hasEdges(known, edges, count)) return known;
  }

  const node = placeNode(edges, count);
  set(table, index, (node << TARGET_SHIFT) | (hash & TAG_BITS));
  if (nodeCount * 3 > tableSize * 2) growTable();
  return node;
}
