import { WORD_COLUMN } from "./heading.ts";

/** Words as text, one a line, that `readWordList` takes whole. */
export function writeWordList(words: readonly string[]): string {
  // Alone on the first line, SPELLING or VOCABULARY would be read as the list's heading.
  return words.map((word, line) => line === 0 && WORD_COLUMN.test(word) ? `${word},` : word)
    .join("\n");
}
