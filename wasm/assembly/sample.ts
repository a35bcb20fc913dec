// Draws letters as often as they stand at each position of the words, from alias tables (Walker, 1977).
//
// Replays depend on the letter that each number gives: nothing here may change its results.

import { charOfLetter, edgeAfter, endsWord, LETTERS, lettersAfter, rootEdge } from "./graph";
import { get, set } from "./memory";

const POSITIONS: u32 = 15;

/** The top five bits of a number pick a column; the rest pick its own letter or its alias. */
const COLUMNS: u32 = 32;
const HEIGHT_BITS: u32 = 27;
const HEIGHT: u32 = 1 << HEIGHT_BITS;

/** A row of counts for each position, and one more for the letters at every position together. */
const counts = memory.data((POSITIONS + 1) * COLUMNS * 4, 4);
/** For each position and column: the alias in the top five bits, and the height it starts at. */
const tables = memory.data(POSITIONS * COLUMNS * 4, 4);
const weights = memory.data(COLUMNS * 8, 8);
let ready = false;

@inline
function row(table: usize, position: u32): usize {
  return table + position * COLUMNS * 4;
}

@inline
function add(position: u32, letter: u32, words: u32): void {
  set(row(counts, position), letter, get(row(counts, position), letter) + words);
}

/** Counts the letters after `from`, and returns how many words go on from there. */
function countLetters(from: u32, position: u32): u32 {
  let total: u32 = 0;
  for (let letters = lettersAfter(from); letters !== 0; letters &= letters - 1) {
    const letter = ctz(letters);
    const edge = edgeAfter(from, letter);
    const words = <u32>endsWord(edge) + countLetters(edge, position + 1);
    if (position < POSITIONS) add(position, letter, words);
    add(POSITIONS, letter, words);
    total += words;
  }
  return total;
}

function sum(letterCounts: usize): u64 {
  let total: u64 = 0;
  for (let letter: u32 = 1; letter <= LETTERS; letter++) total += get(letterCounts, letter);
  return total;
}

@inline
function weight(column: u32): u64 {
  return load<u64>(weights + (column << 3));
}

@inline
function setWeight(column: u32, value: u64): void {
  store<u64>(weights + (column << 3), value);
}

/** Shares the 2^32 numbers out among the letters, in proportion to their counts. */
function weigh(letterCounts: usize): void {
  const total = sum(letterCounts);
  let counted: u64 = 0;
  let given: u64 = 0;
  for (let column: u32 = 0; column < COLUMNS; column++) {
    counted += get(letterCounts, column);
    const share = (counted << 32) / total - given;
    setWeight(column, share);
    given += share;
  }
}

/** Tops up each short column from the first tall one, until all are level. */
function level(table: usize): void {
  for (let column: u32 = 0; column < COLUMNS; column++) set(table, column, column << HEIGHT_BITS);
  while (true) {
    let short: u32 = 0;
    while (short < COLUMNS && weight(short) >= HEIGHT) short++;
    if (short === COLUMNS) return;
    let tall: u32 = 0;
    while (weight(tall) <= HEIGHT) tall++;
    set(table, short, (tall << HEIGHT_BITS) | <u32>weight(short));
    setWeight(tall, weight(tall) + weight(short) - HEIGHT);
    setWeight(short, HEIGHT);
  }
}

function buildTables(): void {
  if (countLetters(rootEdge, 0) === 0) {
    for (let letter: u32 = 1; letter <= LETTERS; letter++) add(POSITIONS, letter, 1);
  }
  for (let position: u32 = 0; position < POSITIONS; position++) {
    const reached = sum(row(counts, position)) > 0;
    weigh(row(counts, reached ? position : POSITIONS));
    level(row(tables, position));
  }
  ready = true;
}

/** The character code of a letter for `position`, which is below `POSITIONS`. */
export function sampleLetter(position: u32, random: u32): u32 {
  if (!ready) buildTables();
  const column = random >> HEIGHT_BITS;
  const entry = get(row(tables, position), column);
  const isOwn = (random & (HEIGHT - 1)) < (entry & (HEIGHT - 1));
  return charOfLetter(isOwn ? column : entry >> HEIGHT_BITS);
}
