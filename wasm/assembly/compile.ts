// Builds the minimal graph from words in alphabetical order (Daciuk and others, 2000).
//
// Only the nodes along the latest word can still gain edges. Once the next word turns off that
// path, the nodes past the turn are final, and each is swapped for its equal if there is one.

import { ENDS_WORD, isLetter, LEAF, letterOf, letterOfChar, LETTERS, LONGEST_WORD, TARGET_SHIFT } from "./graph";
import { charCodeAt, lengthOf } from "./host";
import { get, set } from "./memory";
import { nodeWith, startRegistry } from "./registry";

/** The edges of the open nodes, one node after another. Each node's last edge leads to the next. */
const openEdges = memory.data(LONGEST_WORD * LETTERS * 4, 4);
/** Where in `openEdges` the node at each depth starts. */
const nodeStarts = memory.data((LONGEST_WORD + 1) * 4, 4);
let openCount: u32 = 0;
/** The length of the latest word. */
let depth: u32 = 0;

export let wordCount: u32 = 0;

export function startCompile(expectedWords: u32): void {
  startRegistry(expectedWords / 3);
}

/** The letter at `index` of the latest word. */
@inline
function latestLetter(index: u32): u32 {
  return letterOf(get(openEdges, get(nodeStarts, index + 1) - 1));
}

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

/**
 * Adds `word` in lower case; a repeat changes nothing. Returns false if it is out of order or is no
 * word, and the compile is then void.
 */
export function addWord(word: externref): bool {
  const length = <u32>lengthOf(word);
  if (length === 0 || length > LONGEST_WORD) return false;

  let shared: u32 = 0;
  for (const most = min(length, depth); shared < most; shared++) {
    const letter = letterOfChar(charCodeAt(word, shared));
    if (letter > latestLetter(shared)) break;
    if (letter < latestLetter(shared)) return false;
  }
  if (shared === length) return length === depth;

  closeTo(shared);
  for (let i = shared; i < length; i++) {
    const letter = letterOfChar(charCodeAt(word, i));
    if (!isLetter(letter)) return false;
    set(openEdges, openCount++, i + 1 === length ? letter | ENDS_WORD : letter);
    set(nodeStarts, i + 1, openCount);
  }
  depth = length;
  wordCount++;
  return true;
}

/** Closes what is still open, and returns the root. */
export function finishCompile(): u32 {
  closeTo(0);
  return openCount === 0 ? LEAF : nodeWith(openEdges, openCount);
}
