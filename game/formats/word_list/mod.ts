/**
 * Reads a list of plain words as people save one. Nothing is dropped in silence: each entry is taken,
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
import { Collector, type Noted, tooManyWords } from "./collector.ts";
import { findLayout } from "./columns.ts";
import { decodeFile } from "./decode.ts";
import { bare, isFiller, toLetters } from "./entry.ts";
import { readLines, styleOf } from "./lines.ts";
import { readTable } from "./table.ts";
import { cleanText, sampleOf } from "./text.ts";
import { MAX_WORDS, type ReadOptions, type Table, type WordList, WordListError } from "./types.ts";

export { withoutAccents } from "./entry.ts";
export { checkListSize } from "./text.ts";
export * from "./types.ts";

/** Takes each entry as its letters, and leaves notes out. */
class WordCollector extends Collector {
  readonly words = new Set<string>();

  constructor(private readonly options: ReadOptions, textLength: number) {
    super(textLength, options.onProgress);
  }

  get size(): number {
    return this.words.size;
  }

  take(line: number, entry: string): void {
    const { alphabet, longestWord } = this.options;
    const isPlain = /^[a-zA-Z]+$/.test(entry);
    if (!isPlain && isFiller(entry)) return;
    const letters = toLetters(isPlain ? entry : bare(entry) || entry.trim(), alphabet);
    if ("reason" in letters) return this.leaveOut(line, entry, letters.reason);
    if (letters.word.length < 2) return this.leaveOut(line, entry, "too-short");
    if (letters.word.length > longestWord) return this.leaveOut(line, entry, "too-long");
    const before = this.size;
    if (this.words.add(letters.word).size === before) this.leaveOut(line, entry, "repeat");
    if (this.size > MAX_WORDS) throw tooManyWords();
  }

  takeWithNote(line: number, { head, note }: Noted): void {
    this.take(line, head);
    if (!isFiller(note)) this.leaveOut(line, note, "note");
  }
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

/** The words of a file's bytes or of pasted text. Throws a `WordListError` if it is no list. */
export function readWordList(source: Uint8Array | string, options: ReadOptions): WordList {
  const text = cleanText(typeof source === "string" ? source : decodeFile(source));
  const sample = sampleOf(text);
  const layout = findLayout(sample);
  const table = options.columns?.length
    ? withColumns(layout?.table, options.columns)
    : layout?.table;
  const collector = new WordCollector(options, text.length);
  if (layout && table) readTable(text, { ...layout, table }, collector);
  else readLines(text, styleOf(sample), collector);
  options.onProgress?.(1);
  const { words, leftOut, title } = collector;
  return { words: [...words], leftOut, title, table };
}
