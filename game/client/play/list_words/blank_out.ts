import { withoutArticle } from "../../../rules/spelling_list.ts";

/** A word this long is given away by a longer one that holds it: `reigns`, `unhappy`. */
const MIN_STEM_LENGTH = 4;
const APOSTROPHES = "'‘’`´";

/** `text` with a blank wherever `word` stands, with its article or without. */
export function blankOut(text: string, word: string): string {
  return [word, withoutArticle(word)].reduce(blankOne, text);
}

function blankOne(text: string, word: string): string {
  const pattern = word.replace(
    /[^\p{L}\p{M}]/gu,
    (mark) => APOSTROPHES.includes(mark) ? `[${APOSTROPHES}]` : ".",
  );
  const whole = word.length < MIN_STEM_LENGTH ? `(?<!\\p{L})${pattern}(?!\\p{L})` : pattern;
  return text.normalize("NFC").replace(new RegExp(whole, "giu"), "___");
}
