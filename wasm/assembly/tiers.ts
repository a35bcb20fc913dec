// Reads the marks that say which words are in each tier, and builds a tier's minimal graph.
//
// A tier's marks are run lengths over the alphabetical list of the tier around it: so many kept, so
// many dropped, and so on. A byte of 255 adds to the byte after it. The words after the last run
// are kept.

import { firstOf, letterCount } from "./alphabet";
import { edgeAfter, ENDS_WORD, endsWord, LEAF, TARGET_SHIFT } from "./edge";
import { lettersAfter, MAX_LENGTH, rootEdge } from "./graph";
import { allocate, set } from "./memory";
import { nodeWith, startRegistry } from "./registry";

const CONTINUES: u32 = 255;
const MAX_TIERS: u32 = 4;

@unmanaged
class Marks {
  next: usize;
  end: usize;
  leftInRun: u32;
  keeping: bool;

  static of(tier: u32): Marks {
    return changetype<Marks>(allMarks + tier * MARKS_BYTES);
  }

  startRun(): void {
    this.keeping = !this.keeping || this.next === this.end;
    if (this.next === this.end) this.leftInRun = u32.MAX_VALUE;
    while (this.next < this.end) {
      const part = <u32>load<u8>(this.next++);
      this.leftInRun += part;
      if (part !== CONTINUES) break;
    }
  }
}

const MARKS_BYTES: u32 = 16;
const allMarks = memory.data(MAX_TIERS * MARKS_BYTES, 16);
let tierCount: u32 = 0;

/** Adds the marks of a tier inside the one added last. They can be read through once. */
export function addMarks(start: usize, length: u32): void {
  const marks = Marks.of(tierCount++);
  marks.next = start;
  marks.end = start + length;
}

/** How many of the tiers have the next word. */
@inline
function tiersOfNextWord(): u32 {
  let tier: u32 = 0;
  for (; tier < tierCount; tier++) {
    const marks = Marks.of(tier);
    while (marks.leftInRun === 0) marks.startRun();
    marks.leftInRun--;
    if (!marks.keeping) break;
  }
  return tier;
}

/** Returns the address of a byte for each of `words` words: how many of the tiers have it. */
export function countTiers(words: u32): usize {
  const counts = allocate(words);
  for (let index: u32 = 0; index < words; index++) store<u8>(counts + index, tiersOfNextWord());
  return counts;
}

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

/** Builds the graph of the words that all the marks keep, and returns its root. */
export function subset(expectedNodes: u32): u32 {
  startRegistry(expectedNodes);
  return keepAfter(rootEdge, allocate((MAX_LENGTH + 1) * letterCount * 4));
}
