// Builds the minimal graph from words in alphabetical order (Daciuk and others, 2000).
//
// Only the nodes along the latest word can still gain edges. Once the next word turns off that
// path, the nodes past the turn are final, and each is swapped for its equal if there is one.

import { ENDS_WORD, isLetter, LEAF, letterOfChar, LETTERS, LONGEST_WORD, TARGET_SHIFT } from "./graph";
import { get, set } from "./memory";
import { nodeWith, startRegistry } from "./registry";

const SPACE: u32 = 32;
/** The bit that makes a letter lower case, in each of eight bytes. */
const LOWER_CASE: u64 = 0x2020202020202020;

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

/** How many letters the word at `word` shares with the latest one, at `latest`. */
@inline
function sharedLength(word: usize, latest: usize): u32 {
  let shared: u32 = 0;
  let difference: u64;
  do {
    difference = load<u64>(word + shared) ^ load<u64>(latest + shared);
    shared += <u32>ctz(difference) >> 3;
  } while (difference === 0 && shared < depth);
  return min(shared, depth);
}

/**
 * Adds the words in the `length` bytes at `text`, each with a space after it, and returns how many
 * it read. A repeat changes nothing, and each text after the first must start by repeating the latest
 * word. Returns 0 if an entry is out of order or is no word, and the compile is then void.
 */
export function addWords(text: usize, length: u32): u32 {
  const end = text + length;
  for (let at = text; at < end; at += 8) store<u64>(at, load<u64>(at) | LOWER_CASE);

  let read: u32 = 0;
  for (let latest = text, word = text; word < end; latest = word, word += depth + 1, read++) {
    let index = sharedLength(word, latest);
    let char = <u32>load<u8>(word + index);
    // The space at the end of a word comes before every letter.
    if (char < load<u8>(latest + index)) return 0;
    if (char === SPACE && index > 0) continue;

    closeTo(index);
    do {
      const letter = letterOfChar(char);
      if (!isLetter(letter) || index === LONGEST_WORD) return 0;
      char = load<u8>(word + ++index);
      set(openEdges, openCount++, char === SPACE ? letter | ENDS_WORD : letter);
      set(nodeStarts, index, openCount);
    } while (char !== SPACE);
    depth = index;
    wordCount++;
  }
  return read;
}

/** Closes what is still open, and returns the root. */
export function finishCompile(): u32 {
  closeTo(0);
  return openCount === 0 ? LEAF : nodeWith(openEdges, openCount);
}
