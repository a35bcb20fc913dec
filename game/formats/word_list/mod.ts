/**
 * Reads a word list as people really save one. Nothing is dropped in silence: each entry is taken,
 * or left out with its line and reason, or stands in a column that the result names as unread.
 *
 * ```ts
 * const list = readWordList("Week 3\n1. Café\n2. don't", { longestWord: 15 });
 * list.title; // "Week 3"
 * list.words; // ["cafe"]
 * list.leftOut[1]; // { line: 3, text: "2. don't", reason: "apostrophe" }
 * ```
 * @module
 */
import { Collector, tooManyWords } from "./collector.ts";
import { findLayout, isAside, type Layout } from "./columns.ts";
import { toText } from "./decode.ts";
import { isFiller } from "./entry.ts";
import { eachLine, readEntry, readLines } from "./lines.ts";
import { eachRow } from "./rows.ts";
import {
  MOST_BYTES,
  MOST_WORDS,
  type ReadOptions,
  type Table,
  type WordList,
  WordListError,
} from "./types.ts";

export { withoutAccents } from "./entry.ts";
export * from "./types.ts";

/** A list's form is judged from its start, so that a long one is read in a single pass. */
const SAMPLE = /^\s*(?:[^\n]{0,2000}\n?){0,200}/;
const SAMPLE_CHARACTERS = 50_000;
const SUM_ROW = /^(?:Total|TOTAL|Sum|Grand [Tt]otal):? [\d .,]+$/;
/** Room for titles in the quick count of lines; the exact count comes as the words are read. */
const SPARE_LINES = 100;

/** Throws if a file of `bytes` is too large, so that a caller need not load it to find out. */
export function checkListSize(bytes: number): void {
  if (bytes <= MOST_BYTES) return;
  const megabytes = Math.ceil(bytes / 1024 / 1024);
  throw new WordListError(
    "too-large",
    `This list is ${megabytes} MB, and the limit is 32 MB. Split it into smaller lists.`,
  );
}

function checkLineCount(text: string): void {
  let count = 0;
  eachLine(text, () => {
    if (++count > MOST_WORDS + SPARE_LINES) throw tooManyWords();
  });
}

/** `table` with the user's own choice of columns. */
function withColumns(table: Table | undefined, chosen: readonly number[]): Table | undefined {
  const count = table?.columns.length ?? 1;
  const missing = chosen.find((index) => !Number.isInteger(index) || index < 0 || index >= count);
  if (missing !== undefined) {
    const message = `There is no column ${missing + 1}: this list has ${count}.`;
    throw new WordListError("no-such-column", message);
  }
  return table && { ...table, chosen: [...new Set(chosen)], ambiguous: false };
}

function readTable(text: string, layout: Layout, collector: Collector): void {
  const { chosen, columns } = layout.table;
  eachRow(text, layout.delimiter, (row) => {
    const { cells, line } = row;
    collector.reach(row.position);
    const filled = cells.filter((cell) => !isFiller(cell));
    if (filled.length === 0) return;
    if (line === layout.header?.line) return collector.leaveOut(line, filled.join(", "), "heading");
    const isSum = filled.length > 1 && SUM_ROW.test(filled.join(" ")) &&
      !text.slice(row.position).trim().includes("\n");
    if (line < layout.firstLine || isAside(row) || isSum) {
      return collector.heading(line, filled.join(layout.delimiter === " " ? " " : ", "));
    }
    const entries = chosen.map((index) => cells[index] ?? "").filter((cell) => !isFiller(cell));
    for (const entry of entries) readEntry(entry, line, collector);
    // No column's name speaks for a row without a word, or for cells beyond the last column.
    const unread = entries.length === 0 ? filled : cells.slice(columns.length).filter(Boolean);
    if (unread.length > 0) collector.leaveOut(line, unread.join(", "), "other-column");
  });
}

/** The words of a file's bytes or of pasted text. Throws a `WordListError` if it is no list. */
export function readWordList(source: Uint8Array | string, options: ReadOptions): WordList {
  checkListSize(source.length);
  const text = toText(source);
  checkLineCount(text);

  const sample = SAMPLE.exec(text.slice(0, SAMPLE_CHARACTERS))?.[0] ?? "";
  const layout = findLayout(sample);
  const table = options.columns?.length
    ? withColumns(layout?.table, options.columns)
    : layout?.table;
  const collector = new Collector(options, text.length);
  if (layout && table) readTable(text, { ...layout, table }, collector);
  else readLines(text, sample, collector);
  return collector.finish(table);
}
