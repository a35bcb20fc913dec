/** One entry of a list: what stands around its word, and whether that word can be played. */
import type { Alphabet, Reason } from "./types.ts";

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
const BEFORE = /^[\s"“”„«»*_[]+/;
// The look back lets a match begin only where a run begins, which keeps the search linear.
const AFTER = /(?<![\s"“”«»*_\].!?…✓✔])[\s"“”«»*_\].!?…✓✔]+$/;

/** Latin letters that Unicode does not take apart into a plain letter and an accent. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  æ: "ae",
  œ: "oe",
  ß: "ss",
  ø: "o",
  ł: "l",
  đ: "d",
  ı: "i",
};

/** Text read in the wrong encoding: "cafÃ©", "cafŽ", or Cyrillic as "êîò". */
const GARBLED = /\ufffd|[ÂÃ][\x80-\xbf]|â€|[a-z][À-ÖØ-ÞŠŽŒŸ]|^[À-ÿ]{3,}$/;

/** In order, the first that matches being the most helpful to name. */
const FAULTS: readonly [RegExp, Reason][] = [
  [/(?![\p{Script=Latin}\u02bc])\p{L}/u, "other-script"],
  [GARBLED, "garbled"],
  [/\s/, "several-words"],
  [/['‘’`´\u02bc]/, "apostrophe"],
  [/\p{N}/u, "digit"],
  [/\p{Pd}/u, "hyphen"],
  [/[^\p{L}\p{M}]/u, "symbol"],
];

export function hasMarker(text: string): boolean {
  return MARKER.test(text);
}

/** `text` without its number or bullet, its quotes, or the line to write on after it. */
export function bare(text: string): string {
  if (text.length > MAX_ENTRY_LENGTH) return text.trim();
  const trim = (part: string): string => part.replace(BEFORE, "").replace(AFTER, "");
  const inner = trim(trim(text.trim().replace(MARKER, "")).replace(MARKER, ""));
  return trim(inner.replace(QUOTED, "$1$2"));
}

/** Whether `text` is only a rule, a bullet or a number in a list, and so no entry at all. */
export function isFiller(text: string): boolean {
  return /^[\s\p{Pd}_=*~.:|"'“”•·#+[\]]*$/u.test(text) || /^\s*\d+[.)][\s_.]*$/.test(text);
}

/** Whether `text` looks like one word of any language, playable or not. */
export function isOneWord(text: string): boolean {
  return /^\p{L}[\p{L}\p{M}'’-]*$/u.test(bare(text).slice(0, MAX_ENTRY_LENGTH));
}

/** The letters that a bare entry spells, in a to z unless told, or why it spells none. */
export function toLetters(
  entry: string,
  alphabet?: Alphabet,
): { word: string } | { reason: Reason } {
  if (!alphabet && /^[a-zA-Z]+$/.test(entry)) return { word: entry.toLowerCase() };
  // Folding sorts combining marks, at a cost that grows with the square of their number.
  const isShort = entry.length <= MAX_ENTRY_LENGTH;
  if (isShort && alphabet?.spells(entry) && !GARBLED.test(entry)) {
    return { word: alphabet.fold(entry) };
  }
  const fault = FAULTS.find(([pattern, reason]) =>
    !(alphabet && reason === "other-script") && pattern.test(entry.slice(0, MAX_ENTRY_LENGTH))
  );
  if (fault) return { reason: fault[1] };
  if (!isShort) return { reason: "too-long" };
  const word = withoutAccents(entry);
  if (!alphabet && /^[a-z]+$/.test(word)) return { word };
  return { reason: word ? "other-script" : "symbol" };
}

/**
 * `text` in lower case, with accented and joined letters as plain ones: Café is cafe. An alphabet's
 * `fold` takes more letters, such as þ and ð, and would change what `words compile` makes of a list.
 */
export function withoutAccents(text: string): string {
  return text.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "")
    .replace(/[^a-z]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}
