// Draws letters as often as they stand at each position of the words, from alias tables (Walker, 1977).
//
// Replays depend on the letter that each number gives: nothing here may change its results.

import { firstOf, isNarrow, letterCount } from "./alphabet";
import { edgeAfter, endsWord } from "./edge";
import { lettersAfter, rootEdge } from "./graph";
import { add, get, get64, set, set64 } from "./memory";

const POSITIONS: u32 = 15;

/**
 * The top five bits of a number pick a column, or six for over 31 letters. The rest pick the
 * column's own letter or its alias.
 */
const MAX_COLUMNS: u32 = 64;
let columns: u32 = 0;
let heightBits: u32 = 0;
let height: u32 = 0;

/** A row of counts for each position, and one more for the letters at every position together. */
const counts = memory.data((POSITIONS + 1) * MAX_COLUMNS * 4, 4);
/** For each position and column: the alias in the top bits, and the height it starts at. */
const tables = memory.data(POSITIONS * MAX_COLUMNS * 4, 4);
const weights = memory.data(MAX_COLUMNS * 8, 8);
let ready = false;

function row(table: usize, position: u32): usize {
  return table + position * MAX_COLUMNS * 4;
}

/** Counts the letters after `from`, and returns how many words go on from there. */
function countLetters(from: u32, position: u32): u32 {
  let total: u32 = 0;
  for (let letters = lettersAfter(from); letters !== 0; letters &= letters - 1) {
    const letter = firstOf(letters);
    const edge = edgeAfter(from, letter);
    const words = <u32>endsWord(edge) + countLetters(edge, position + 1);
    if (position < POSITIONS) add(row(counts, position), letter, words);
    add(row(counts, POSITIONS), letter, words);
    total += words;
  }
  return total;
}

function sum(letterCounts: usize): u64 {
  let total: u64 = 0;
  for (let letter: u32 = 1; letter <= letterCount; letter++) total += get(letterCounts, letter);
  return total;
}

/** Shares the 2^32 numbers out among the letters, in proportion to their counts. */
function weigh(letterCounts: usize): void {
  const total = sum(letterCounts);
  let counted: u64 = 0;
  let given: u64 = 0;
  for (let column: u32 = 0; column < columns; column++) {
    counted += get(letterCounts, column);
    const share = (counted << 32) / total - given;
    set64(weights, column, share);
    given += share;
  }
}

/** Tops up each short column from the first tall one, until all are level. */
function level(table: usize): void {
  for (let column: u32 = 0; column < columns; column++) set(table, column, column << heightBits);
  while (true) {
    let short: u32 = 0;
    while (short < columns && get64(weights, short) >= height) short++;
    if (short === columns) return;
    let tall: u32 = 0;
    while (get64(weights, tall) <= height) tall++;
    set(table, short, (tall << heightBits) | <u32>get64(weights, short));
    set64(weights, tall, get64(weights, tall) + get64(weights, short) - height);
    set64(weights, short, height);
  }
}

function buildTables(): void {
  columns = isNarrow() ? 32 : MAX_COLUMNS;
  heightBits = 32 - ctz(columns);
  height = 1 << heightBits;
  if (countLetters(rootEdge, 0) === 0) {
    for (let letter: u32 = 1; letter <= letterCount; letter++) add(row(counts, POSITIONS), letter, 1);
  }
  for (let position: u32 = 0; position < POSITIONS; position++) {
    const reached = sum(row(counts, position)) > 0;
    weigh(row(counts, reached ? position : POSITIONS));
    level(row(tables, position));
  }
  ready = true;
}

/** A letter for `position`, which is below `POSITIONS`. */
export function sampleLetter(position: u32, random: u32): u32 {
  if (!ready) buildTables();
  const column = random >> heightBits;
  const entry = get(row(tables, position), column);
  const isOwn = (random & (height - 1)) < (entry & (height - 1));
  return isOwn ? column : entry >> heightBits;
}
