/** Lists as text that reads back as it was. */
// @ts-types="@types/papaparse"
import Papa from "papaparse";
import type { Entry } from "../../rules/spelling_list.ts";
import { WORD_COLUMN } from "./heading.ts";

/** No spreadsheet quotes plain headings, so a table under these is ours, and needs no guessing. */
export const WRITTEN_HEADER = '"Word"\t"Clue"\t"Sentence"\t"Said as"\n';

/** Words as text, one a line, that `readWordList` takes whole. */
export function writeWordList(words: readonly string[]): string {
  // Alone on the first line, SPELLING or VOCABULARY would be read as the list's heading.
  return words.map((word, line) => line === 0 && WORD_COLUMN.test(word) ? `${word},` : word)
    .join("\n");
}

/** Entries as a table with tabs, or as lines if all are plain words, that `readEntries` takes whole. */
export function writeEntries(entries: readonly Entry[]): string {
  const rows = entries.map(({ text, clue = "", sentence = "", say = "" }) => [
    text,
    clue,
    sentence,
    say,
  ]);
  const isPlain = rows.every(([text = "", ...notes]) =>
    /^\p{Ll}+$/u.test(text) && !notes.some(Boolean)
  );
  if (isPlain) return writeWordList(entries.map(({ text }) => text));
  return WRITTEN_HEADER + Papa.unparse(rows, { delimiter: "\t", newline: "\n" });
}
