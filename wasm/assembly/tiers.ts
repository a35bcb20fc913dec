// Reads the marks that say which words are in each tier.
//
// A tier's marks are run lengths over the alphabetical list of the tier around it: so many kept, so
// many dropped, and so on. A byte of 255 adds to the byte after it. The words after the last run
// are kept.

import { allocate } from "./memory";

const CONTINUES: u32 = 255;
const MAX_TIERS: u32 = 4;

@unmanaged
class Marks {
  next: usize;
  end: usize;
  leftInRun: u32;
  keeping: bool;

  @inline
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
export let tierCount: u32 = 0;

/** Adds the marks of a tier inside the one added last. They can be read through once. */
export function addMarks(start: usize, length: u32): void {
  const marks = Marks.of(tierCount++);
  marks.next = start;
  marks.end = start + length;
}

/** How many of the tiers have the next word. */
@inline
export function tiersOfNextWord(): u32 {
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
