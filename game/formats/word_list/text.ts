/** A list's text, made ready to read. */
import { LIMITS, type Limits, WordListError } from "./types.ts";

// deno-lint-ignore no-control-regex -- no text has these, and nearly every other file does
const BINARY = /[\0-\x08]/;
// deno-lint-ignore no-control-regex -- Word's soft return is U+000B, and DOS ends a file with U+001A
const LINE_END = /\r\n?|[\v\f\x1a\x85\u2028\u2029]/g;
/** Joiners stay outside Latin text, as Persian, Hindi and emoji are spelt with them. */
const INVISIBLE =
  /[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff](?<![^\p{Script=Latin}\p{ASCII}\p{Cf}][\u200c\u200d])/gu;
const ODD_SPACE = /[\u00a0\u2000-\u200a\u202f\u3000]/g;

const SAMPLE = /^\s*(?:[^\n]{0,2000}\n?){0,200}/;
const SAMPLE_CHARACTERS = 50_000;
/** Room for titles in the quick count of lines; the exact count comes as the words are read. */
const SPARE_LINES = 100;

/** Throws if a file of `bytes` is too large, so that a caller need not load it to find out. */
export function checkListSize(bytes: number, limits: Limits = LIMITS): void {
  const megabytes = Math.ceil(bytes / 1024 / 1024);
  if (megabytes <= limits.megabytes) return;
  throw new WordListError(
    "too-large",
    `This list is ${megabytes} MB, and the limit is ${limits.megabytes} MB. Split it into smaller lists.`,
  );
}

export function checkCount(entries: number, limits: Limits = LIMITS): void {
  if (entries <= limits.entries) return;
  throw new WordListError(
    "too-many-words",
    `This list is over the limit of ${
      limits.entries / 1e6
    } million entries. Split it into smaller lists.`,
  );
}

/** Calls `visit` with each line that is not blank, its number, and where it starts. */
export function eachLine(
  text: string,
  visit: (text: string, line: number, position: number) => void,
): void {
  for (let start = 0, line = 1; start < text.length; line++) {
    const found = text.indexOf("\n", start);
    const end = found < 0 ? text.length : found;
    const trimmed = text.slice(start, end).trim();
    if (trimmed) visit(trimmed, line, start);
    start = end + 1;
  }
}

/** `source` with one kind of line end and of space, and nothing invisible. Throws if it is no list. */
export function cleanText(source: string, limits: Limits = LIMITS): string {
  checkListSize(source.length, limits);
  if (BINARY.test(source)) {
    throw new WordListError(
      "not-text",
      "This is not plain text. From Word or Excel, copy the words and paste them, or save them as .docx or .xlsx with no password.",
    );
  }
  const text = source.replace(LINE_END, "\n").replace(INVISIBLE, "").replace(ODD_SPACE, " ");
  let lines = 0;
  eachLine(text, () => checkCount(++lines - SPARE_LINES, limits));
  return text;
}

/** A list's form is judged from its start, so that a long one is read in a single pass. */
export function sampleOf(text: string): string {
  return SAMPLE.exec(text.slice(0, SAMPLE_CHARACTERS))?.[0] ?? "";
}
