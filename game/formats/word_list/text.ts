/** A list's text, made ready to read. */
import { tooManyWords } from "./collector.ts";
import { eachLine } from "./lines.ts";
import { MAX_BYTES, MAX_WORDS, WordListError } from "./types.ts";

// deno-lint-ignore no-control-regex -- no text has these, and nearly every other file does
const BINARY = /[\0-\x08]/;
// deno-lint-ignore no-control-regex -- Word's soft return is U+000B, and DOS ends a file with U+001A
const LINE_END = /\r\n?|[\v\f\x1a\x85\u2028\u2029]/g;
const INVISIBLE = /[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]/g;
const ODD_SPACE = /[\u00a0\u2000-\u200a\u202f\u3000]/g;

const SAMPLE = /^\s*(?:[^\n]{0,2000}\n?){0,200}/;
const SAMPLE_CHARACTERS = 50_000;
/** Room for titles in the quick count of lines; the exact count comes as the words are read. */
const SPARE_LINES = 100;

/** Throws if a file of `bytes` is too large, so that a caller need not load it to find out. */
export function checkListSize(bytes: number): void {
  if (bytes <= MAX_BYTES) return;
  const megabytes = Math.ceil(bytes / 1024 / 1024);
  throw new WordListError(
    "too-large",
    `This list is ${megabytes} MB, and the limit is 32 MB. Split it into smaller lists.`,
  );
}

/** `source` with one kind of line end and of space, and nothing invisible. Throws if it is no list. */
export function cleanText(source: string): string {
  checkListSize(source.length);
  if (BINARY.test(source)) {
    throw new WordListError(
      "not-text",
      "This is not plain text. From Word or Excel, copy the words and paste them, or save them as UTF-8 text.",
    );
  }
  const text = source.replace(LINE_END, "\n").replace(INVISIBLE, "").replace(ODD_SPACE, " ");
  let lines = 0;
  eachLine(text, () => {
    if (++lines > MAX_WORDS + SPARE_LINES) throw tooManyWords();
  });
  return text;
}

/** A list's form is judged from its start, so that a long one is read in a single pass. */
export function sampleOf(text: string): string {
  return SAMPLE.exec(text.slice(0, SAMPLE_CHARACTERS))?.[0] ?? "";
}
