/** Lists as text that reads back as it was. */
// @ts-types="@types/papaparse"
import Papa from "papaparse";
import { type Entry, MAX_LENGTH } from "../../rules/spelling_list.ts";
import type { Collector } from "./collector.ts";
import { WORD_COLUMN } from "./heading.ts";
import { splitNote } from "./lines.ts";
import { eachRow } from "./rows.ts";

/** No spreadsheet quotes plain headings, so a table under these is ours, and needs no guessing. */
export const WRITTEN_HEADER = '"Word"\t"Clue"\t"Sentence"\t"Said as"\n';

/** Entries as lines if all are plain words, or else as a table with tabs. */
export function writeEntries(entries: readonly Entry[]): string {
  if (
    entries.some(({ text, clue, sentence, say }) => /\P{Ll}/u.test(text) || clue || sentence || say)
  ) {
    const rows = entries.map(({ text, clue, sentence, say }) => [text, clue, sentence, say]);
    return WRITTEN_HEADER + Papa.unparse(rows, { delimiter: "\t", newline: "\n" });
  }
  // Alone on the first line, SPELLING or VOCABULARY would be read as the list's heading.
  return entries.map(({ text }, line) => line === 0 && WORD_COLUMN.test(text) ? `${text},` : text)
    .join("\n");
}

/** Reads the table that `writeEntries` wrote, each cell as it stands. */
export function readWritten(text: string, collector: Collector): void {
  eachRow(text, "\t", ({ cells: [word, clue, sentence, say], line }) => {
    if (line === 1 || !word) return;
    // A line with no tab was typed afterwards.
    if (clue === undefined) return collector.take(line, splitNote(word));
    collector.takeWord(line, word, {
      ...clue && { clue: clue.slice(0, MAX_LENGTH.note) },
      ...sentence && { sentence: sentence.slice(0, MAX_LENGTH.note) },
      ...say && { say: say.slice(0, MAX_LENGTH.say) },
    });
  });
}
