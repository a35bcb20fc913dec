// Builds the minimal graph of a tier: the words of this graph that all the marks of tiers.ts keep.

import { firstOf, letterCount } from "./alphabet";
import { edgeAfter, ENDS_WORD, endsWord, LEAF, TARGET_SHIFT } from "./edge";
import { lettersAfter, MAX_LENGTH, rootEdge } from "./graph";
import { allocate, set } from "./memory";
import { nodeWith, startRegistry } from "./registry";
import { tierCount, tiersOfNextWord } from "./tiers";

export let keptCount: u32 = 0;

@inline
function keepsNextWord(): bool {
  const isKept = tiersOfNextWord() === tierCount;
  keptCount += <u32>isKept;
  return isKept;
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
export function subset(expectedNodes: u32): u32 {
  startRegistry(expectedNodes);
  return keepAfter(rootEdge, allocate((MAX_LENGTH + 1) * letterCount * 4));
}
