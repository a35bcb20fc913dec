// Builds the minimal graph from words in alphabetical order (Daciuk and others, 2000).
//
// Only the nodes along the latest word can still gain edges. Once the next word turns off that
// path, the nodes past the turn are final, and each is swapped for its equal if there is one.

import { letterCount } from "./alphabet";
import { ENDS_WORD, LEAF, TARGET_SHIFT } from "./edge";
import { MAX_LENGTH } from "./graph";
import { allocate, get, set } from "./memory";
import { nodeWith, startRegistry } from "./registry";
import { sharedLength, sortWords } from "./sort";

/** The edges of the open nodes, one node after another. Each node's last edge leads to the next. */
let openEdges: usize = 0;
/** Where in `openEdges` the node at each depth starts. */
const nodeStarts = memory.data((MAX_LENGTH + 1) * 4, 4);
let openCount: u32 = 0;
/** The length of the latest word. */
let depth: u32 = 0;

export let wordCount: u32 = 0;

/** Closes the nodes that lie deeper than `kept` letters along the latest word. */
@inline
function closeTo(kept: u32): void {
  // The node after the last letter has no edges, and the edge to it already names the leaf.
  for (let level = depth; level > kept + 1; ) {
    const start = get(nodeStarts, --level);
    const node = nodeWith(openEdges + (start << 2), openCount - start);
    set(openEdges, start - 1, get(openEdges, start - 1) | (node << TARGET_SHIFT));
    openCount = start;
  }
}

/** Builds the graph of the `count` words listed at `words`, as sort.ts has them. Returns its root. */
export function compile(words: usize, count: u32): u32 {
  sortWords(words, count);
  openEdges = allocate(MAX_LENGTH * letterCount * 4);
  startRegistry(count / 3);

  for (let i: u32 = 0, latest = allocate(8); i < count; i++) {
    const word = get(words, i);
    let index = sharedLength(word, latest);
    let letter = <u32>load<u8>(word + index);
    if (letter === 0) continue;

    closeTo(index);
    do {
      const next = <u32>load<u8>(word + ++index);
      set(openEdges, openCount++, next === 0 ? letter | ENDS_WORD : letter);
      set(nodeStarts, index, openCount);
      letter = next;
    } while (letter !== 0);
    depth = index;
    latest = word;
    wordCount++;
  }
  closeTo(0);
  return openCount === 0 ? LEAF : nodeWith(openEdges, openCount);
}
