import { type Entry, withoutArticle } from "../../../rules/spelling_list.ts";

/** A word this long is given away by a longer one that holds it: `reigns`, `unhappy`. */
const MIN_STEM_LENGTH = 4;
const APOSTROPHES = "'‘’`´\u02bc";

/** `text` with a blank wherever `word` stands, with its article or without. */
export function blankOut(text: string, word: string): string {
  return [word, withoutArticle(word)].reduce(blankOne, text);
}

function blankOne(text: string, word: string): string {
  const pattern = word.normalize().replace(
    /[^\p{L}\p{M}]/gu,
    (mark) => APOSTROPHES.includes(mark) ? `[${APOSTROPHES}]` : ".",
  );
  // A short word is given away by one that begins with it: `cats`, `running`, `goes`.
  const ending = ["", "(?!\\p{L})", "(?=(?:e?s|ing|ne)?(?!\\p{L}))"][word.length] ?? "";
  const whole = word.length < MIN_STEM_LENGTH ? `(?<!\\p{L})${pattern}${ending}` : pattern;
  return text.normalize().replace(new RegExp(whole, "giu"), "___");
}

/** `text` without any of `others` that stands in it as a word, since they are yet to be asked. */
export function hideOthers(text: string, others: readonly Entry[]): string {
  const plain = (word: string) => word.toLowerCase().replaceAll("’", "'");
  const hidden = new Set(others.map(({ text }) => plain(withoutArticle(text))));
  const hide = (word: string) => hidden.has(plain(word)) ? "…" : word;
  return text.replace(
    /[\p{L}\p{M}]+(?:['’-][\p{L}\p{M}]+)*/gu,
    (phrase) => hide(phrase).replace(/[\p{L}\p{M}]+/gu, hide),
  );
}
