/** Finds the rude words of a language in a name, by that language's own word lists. */
import { fold, isSpeltIn } from "../../rules/language.ts";
import type { Edition } from "../../rules/lexicon.ts";

const LEET: Readonly<Record<string, string>> = {
  "0": "o",
  "1": "i",
  "!": "i",
  "3": "e",
  "4": "a",
  "@": "a",
  "5": "s",
  "$": "s",
  "7": "t",
};

export function withoutLeet(word: string): string {
  return word.replace(/[013457@$!]/g, (sign) => LEET[sign] ?? sign);
}

/** Shorter words, rude or common, stand inside too many real names to count there. */
const MIN_PART_LENGTH = 4;

/** A word this short may link the parts, as DE does in HIJODEPUTA. */
const LINK_LENGTH = 2;

/** Whether `word` is a rude word of the edition, alone or run together with common ones. */
export function isRudeIn(edition: Edition, word: string): boolean {
  const { language, words, slurs } = edition;
  const [clean, common] = [words.tier("clean"), words.tier("common")];
  const isRude = (text: string): boolean =>
    slurs.has(text) || (words.has(text) && !clean.has(text));
  const isFiller = (text: string): boolean =>
    /^(x*|z{2,})$/.test(text) || isRude(text) ||
    [text, text.slice(0, -LINK_LENGTH)].some((word) =>
      word.length >= MIN_PART_LENGTH && common.has(word) &&
      (word === text || common.has(text.slice(-LINK_LENGTH)))
    );

  const text = fold(language, withoutLeet(word));
  if (!isSpeltIn(language, text) || clean.has(text)) return false;
  if (isRude(text) || isRude(text.replace(/(.)\1{2,}/g, "$1"))) return true;
  for (let start = 0; start < text.length; start++) {
    if (!isFiller(text.slice(0, start))) continue;
    for (let end = start + MIN_PART_LENGTH; end <= text.length; end++) {
      if (isRude(text.slice(start, end)) && isFiller(text.slice(end))) return true;
    }
  }
  return false;
}

/** Whether everyday speakers of the edition's language know `word` as a harmless one. */
export function isCommonIn({ language, words }: Edition, word: string): boolean {
  return words.tier("common").has(fold(language, word));
}
