// @ts-types="@types/papaparse"
import Papa from "papaparse";
import type { Entry } from "../../rules/spelling_list.ts";
import { WORD_COLUMN } from "./heading.ts";

/** Words as text, one a line, that `readWordList` takes whole. */
export function writeWordList(words: readonly string[]): string {
  // Alone on the first line, SPELLING or VOCABULARY would be read as the list's heading.
  return words.map((word, line) => line === 0 && WORD_COLUMN.test(word) ? `${word},` : word)
    .join("\n");
}

/** Entries as a table with tabs, or as lines if none has a note, that `readEntries` takes whole. */
export function writeEntries(entries: readonly Entry[]): string {
  if (entries.some(({ clue, sentence }) => clue || sentence)) {
    const data = entries.map(({ text, clue = "", sentence = "" }) => [text, clue, sentence]);
    return Papa.unparse({ fields: ["Word", "Clue", "Sentence"], data }, {
      delimiter: "\t",
      newline: "\n",
    });
  }
  return writeWordList(entries.map(({ text }) => text));
}
