import { ENDS_WORD, LEAF, letterOf, LETTERS, LONGEST_WORD, TARGET_SHIFT } from "./graph";
import { fail, Fault } from "./host";
import { placeNode, reserveSlots } from "./layout";
import { allocate, get, set } from "./memory";
import { KNOWN, LAST } from "./pack";

const openEdges = memory.data((LONGEST_WORD + 1) * LETTERS * 4, 4);
let nodes: usize = 0;
let numbered: u32 = 0;
let at: usize = 0;
let end: usize = 0;

function unpackNode(edges: usize): u32 {
  let count: u32 = 0;
  let letters: u32 = 0;
  let byte: u32;
  do {
    if (at >= end) fail(Fault.Malformed);
    byte = load<u8>(at++);
    let target: u32;
    if (byte & KNOWN) {
      target = get(nodes, load<u32>(at));
      at += 4;
    } else target = unpackNode(edges + (count << 2));
    set(edges, count++, (target << TARGET_SHIFT) | (byte & (ENDS_WORD | 31)));
    letters |= 1 << letterOf(byte);
  } while (!(byte & LAST));
  const node = placeNode(edges, count, letters);
  set(nodes, ++numbered, node);
  return node;
}

export function unpack(start: usize, length: u32, _words: u32): u32 {
  at = start;
  end = start + length;
  nodes = allocate(<u64>length << 2);
  reserveSlots(length);
  return length === 0 ? LEAF : unpackNode(openEdges);
}
