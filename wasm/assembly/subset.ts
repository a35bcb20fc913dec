// Builds the minimal graph of some of this graph's words: a tier.
//
// Which words is told by run lengths over the alphabetical list: so many kept, so many dropped, and
// so on. A byte of 255 adds to the byte after it. The words after the last run are kept.

import { firstOf, letterCount } from "./alphabet";
import { edgeAfter, ENDS_WORD, endsWord, LEAF, TARGET_SHIFT } from "./edge";
import { lettersAfter, MAX_LENGTH, rootEdge } from "./graph";
import { allocate, set } from "./memory";
import { nodeWith, startRegistry } from "./registry";

const CONTINUES: u32 = 255;

let runs: usize = 0;
let runsEnd: usize = 0;
let leftInRun: u32 = 0;
let keeping = false;

export let keptCount: u32 = 0;

function startRun(): void {
  keeping = !keeping || runs === runsEnd;
  if (runs === runsEnd) leftInRun = u32.MAX_VALUE;
  while (runs < runsEnd) {
    const part = <u32>load<u8>(runs++);
    leftInRun += part;
    if (part !== CONTINUES) break;
  }
}

@inline
function keepsNextWord(): bool {
  while (leftInRun === 0) startRun();
  leftInRun--;
  keptCount += <u32>keeping;
  return keeping;
}

/** The new node for what is kept after `from`. `edges` is free room to list its edges in. */
function keepAfter(from: u32, edges: usize): u32 {
  let count: u32 = 0;
  for (let letters = lettersAfter(from); letters !== 0; letters &= letters - 1) {
    const letter = firstOf(letters);
    const edge = edgeAfter(from, letter);
    let kept = endsWord(edge) && keepsNextWord() ? ENDS_WORD : 0;
    if (edge >> TARGET_SHIFT !== LEAF) kept |= keepAfter(edge, edges + (count << 2)) << TARGET_SHIFT;
    if (kept !== 0) set(edges, count++, kept | letter);
  }
  return count === 0 ? LEAF : nodeWith(edges, count);
}

/** Returns the root of the new graph. */
export function subset(start: usize, length: u32, expectedNodes: u32): u32 {
  runs = start;
  runsEnd = start + length;
  startRegistry(expectedNodes);
  return keepAfter(rootEdge, allocate((MAX_LENGTH + 1) * letterCount * 4));
}
