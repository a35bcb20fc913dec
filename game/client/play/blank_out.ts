/** A word this long is given away by a longer one that holds it: `reigns`, `unhappy`. */
const MIN_STEM_LENGTH = 4;

/** `text` with a blank wherever `word` stands. */
export function blankOut(text: string, word: string): string {
  const pattern = word.replace(/['‘’`´]/g, "['‘’`´]").replace(/[^\p{L}\p{M}'‘’`´[\]]/gu, ".");
  const whole = word.length < MIN_STEM_LENGTH ? `(?<!\\p{L})${pattern}(?!\\p{L})` : pattern;
  return text.normalize("NFC").replace(new RegExp(whole, "giu"), "___");
}
