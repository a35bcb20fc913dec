/** Sees through the ways in which a rude word is written so that a list will not find it. */
import anyAscii from "any-ascii";
import unhomoglyph from "unhomoglyph";
import { NAME_LIKE_WORDS, WORST_WORDS } from "./lists.ts";

/** One country's flag. A longer run of the letters that flags are made of is read as letters. */
const FLAG = /(?<!\p{Regional_Indicator})\p{Regional_Indicator}{2}(?!\p{Regional_Indicator})/gu;

/** Accented letters of a to z, and ß, are left for each language to fold in its own way. */
const UNUSUAL = /(?![ß\p{M}])\P{ASCII}/gu;

/** What a letter, or a pair, may be written as: by its sound, or by a sign that looks like it. */
const SPELLINGS: Readonly<Record<string, string>> = {
  ck: "[ckq]*[kq]c?|cc+",
  gg: "[gq69]{2,}",
  a: "[a4@]+",
  b: "[b8]+",
  c: "[ck]+",
  e: "[e3]+",
  f: "f+|ph",
  g: "[g69]+",
  i: "[iy1!]+|l",
  k: "[ck]+",
  l: "[l1]+",
  o: "[o0]",
  s: "[sz5$]+",
  t: "[t7]+",
  u: "[uv]+",
  w: "w+|vv",
  x: "x+|c?ks",
  y: "y+|ie?|ee",
  z: "[z2]+",
};

const ALL_WORDS = [...WORST_WORDS, ...NAME_LIKE_WORDS];

/** With a letter added, a shorter word is simply another word. */
const MIN_LENGTH_TO_ADD_TO = 4;

/** A pattern for every spelling of any of `words`, the longest first. */
function spellingsOf(words: readonly string[]): string {
  return words.toSorted((a, b) => b.length - a.length)
    .map((word) => word.replace(/ck|gg|./g, (part) => `(?:${SPELLINGS[part] ?? `${part}+`})`))
    .join("|");
}

const WHOLE_WORD = new RegExp(`^(?=.*[a-z])(?:${spellingsOf(ALL_WORDS)})$`);
const PART_OF_WORD = new RegExp(spellingsOf(WORST_WORDS), "g");

/** Unfolded text in a to z, as far as it looks like them: ꜰᴜᴄᴋ, 🅵🆄🅲🅺 or Cyrillic ѕех. */
export function inPlainLetters(text: string): string {
  return text.replace(FLAG, " ").replace(UNUSUAL, (sign) => {
    if (/\p{Script=Latin}/u.test(sign)) return anyAscii(sign);
    const look = unhomoglyph(sign).replace(/\p{M}/gu, "");
    // Unicode's table has l for every upright stroke, and ĸ for a small K.
    if (look === "l" || look === "ĸ") return look === "l" ? "i" : "k";
    if (/^\p{Script=Latin}+$/u.test(look)) return anyAscii(look);
    // Other scripts are not spelt out by sound, or half the names in China would read as English.
    return /\p{So}/u.test(sign) && /^[a-z]$/i.test(anyAscii(sign)) ? anyAscii(sign) : sign;
  });
}

/** Whether `word` is a rude one by its sound, or with digits for letters: phuck, pen15. */
export function isRespelt(word: string): boolean {
  return WHOLE_WORD.test(word);
}

/** Whether `word` holds such a spelling, and not the plain one, with nothing but filler on either side. */
export function holdsRespelt(word: string, isFiller: (text: string) => boolean): boolean {
  return [...word.matchAll(PART_OF_WORD)].some(({ 0: found, index }) =>
    /[a-z]/.test(found) && !WORST_WORDS.includes(found) && isFiller(word.slice(0, index)) &&
    isFiller(word.slice(index + found.length))
  );
}

/** Whether `word` is a rude one with a letter added at either end or, for the worst, anywhere. */
export function hasLetterAdded(word: string): boolean {
  return word.length > MIN_LENGTH_TO_ADD_TO && [...word].some((_, at) => {
    const isEnd = at === 0 || at === word.length - 1;
    return (isEnd ? ALL_WORDS : WORST_WORDS).includes(word.slice(0, at) + word.slice(at + 1));
  });
}
