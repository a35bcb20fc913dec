/** One entry of a list: what stands around its word, and whether that word can be played. */
import { withoutArticle } from "../../rules/spelling_list.ts";
import { BRACKETED } from "./forms.ts";
import type { Reason } from "./types.ts";

/** No word with its trimmings is this long. Longer text is spared the patterns that backtrack. */
export const MAX_ENTRY_LENGTH = 300;

/** `1.`, `(2)`, `3 -`, `#4`, `b)`, `iv.`, `[x]`, or a bullet of any word processor. */
const MARKER = new RegExp(
  "^(?:" + [
    /[(#]?\d{1,7}(?:[.):]+ *(?!\d)| +[-–—] +| +)/,
    /\(?(?:[a-z]|[ivx]{2,5})(?:\) *|\. +)/,
    /\[[ x]?\] */,
    /(?:[-–—]+|[*+>]) +/,
    /[•·‣⁃∙\u2190-\u21ff\u25a0-\u27bf\uf000-\uf0ff]\ufe0f? */,
  ].map(({ source }) => source).join("|") + "){1,3}",
  "i",
);

const QUOTED = /^(?:['‘’`]([^]*)['‘’`]|\(([^]*)\))$/;
/** The characters that emoji are made of, for use between square brackets. */
export const EMOJI = String.raw`\p{Extended_Pictographic}\p{Emoji_Modifier}\p{RI}\u200d\ufe0f`;
const BEFORE = new RegExp(String.raw`^[\s"“”„«»*_[${EMOJI}]+`, "u");
const TRAILING = String.raw`[\s"“”«»*_\].!?…✓${EMOJI}]`;
// The look back lets a match begin only where a run begins, which keeps the search linear.
const AFTER = new RegExp(`(?<!${TRAILING})${TRAILING}+$`, "u");

/** Text read in the wrong encoding: "cafÃ©", "cafŽ", or Cyrillic as "êîò". */
const GARBLED = /\ufffd|[ÂÃ][\x80-\xbf]|â€|[a-z][À-ÖØ-ÞŠŽŒŸ]|^[À-ÿ]{3,}$/;

/** In order, the first that matches being the most helpful to name. */
const FAULTS: readonly [RegExp, Reason][] = [
  [GARBLED, "garbled"],
  [/\s/, "several-words"],
  [/['‘’`´\u02bc]/, "apostrophe"],
  [/\p{N}/u, "digit"],
  [/\p{Pd}/u, "hyphen"],
  [/[^\p{L}\p{M}]|^\p{M}*$/u, "symbol"],
];

export function hasMarker(text: string): boolean {
  return MARKER.test(text);
}

/** `text` without its number or bullet, its quotes, its emoji, or the line to write on after it. */
export function bare(text: string): string {
  if (text.length > MAX_ENTRY_LENGTH) return text.trim();
  if (/^[a-z]+$/i.test(text)) return text;
  const trim = (part: string): string => part.replace(BEFORE, "").replace(AFTER, "");
  const inner = trim(trim(text.trim().replace(MARKER, "")).replace(MARKER, ""));
  return trim(inner.replace(QUOTED, "$1$2"));
}

/** Whether `text` is only a rule, a bullet or a number in a list, and so no entry at all. */
export function isFiller(text: string): boolean {
  return /^[\s\p{Pd}_=*~.:|"'“”•·#+[\]]*$/u.test(text) || /^\s*\d+[.)][\s_.]*$/.test(text);
}

/** Whether `text` looks like one word of any language, playable or not, in one form or more. */
export function isOneWord(text: string): boolean {
  const word = bare(text).slice(0, MAX_ENTRY_LENGTH).replace(BRACKETED, "");
  return /^\p{L}[\p{L}\p{M}'’/-]*$/u.test(word);
}

export function isLetters(text: string): boolean {
  return /^[a-zA-Z]+$/.test(text) || !/[^\p{L}\p{M}]/u.test(text);
}

export function isGarbled(text: string): boolean {
  return GARBLED.test(text);
}

/** Why a bare entry, which an alphabet does not spell, is no word. */
export function faultIn(entry: string): Reason {
  return FAULTS.find(([pattern]) => pattern.test(entry))?.[1] ?? "other-script";
}

const ENDINGS = ["", "s", "es", "d", "ed", "ing", "e", "n", "en"];

/** Whether `text` has `word` in it, perhaps inflected, as an example would and a clue would not. */
export function mentions(text: string, word: string): boolean {
  const words = (text: string) => text.toLowerCase().split(/\P{L}+/u).filter(Boolean).join(" ");
  const stem = words(withoutArticle(word.replace(BRACKETED, "")));
  const endings = stem.length > 2 ? ENDINGS : [""];
  const all = ` ${words(text)} `;
  return stem !== "" && endings.some((ending) => all.includes(` ${stem}${ending} `));
}
