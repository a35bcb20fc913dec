/** What the screen offers to write a word with: a whole keyboard, or the word's tiles. */
import { inDecentOrder } from "../../../rules/decency.ts";
import type { Lexicon } from "../../../rules/lexicon.ts";
import { createRandom, pick, shuffled } from "../../../rules/random.ts";
import type { Entry } from "../../../rules/spelling_list.ts";
import { charactersOf } from "../../../rules/written.ts";

/** A list that uses any letter of one of these gets them all. */
const ALPHABETS = [
  "abcdefghijklmnopqrstuvwxyz",
  "абвгдежзийклмнопрстуфхцчшщьюя",
  "αβγδεζηθικλμνξοπρσςτυφχψω",
  "אבגדהוזחטיכךלמםנןסעפףצץקרשת",
  "ابتثجحخدذرزسشصضطظعغفقكلمنهوي",
];

/** A language's further letters. Were only the list's offered, they would give its words away. */
const MORE_LETTERS: Readonly<Record<string, string>> = {
  cy: "âêîôûŵŷï",
  de: "äöüß",
  el: "άέήίόύώ",
  es: "áéíóúüñ",
  fr: "àâçéèêëîïôœùû",
  it: "àèéìòù",
  pl: "ąćęłńóśźż",
  pt: "áâãàçéêíóôõú",
  ru: "ёъыэ",
  tr: "çğıöşü",
  uk: "ґєії",
};

const SIGNS = "’-";

/** In small letters: the alphabet, the language's accents, and whatever else the list needs. */
export function keysFor(entries: readonly Entry[], language: string): string[] {
  const [code = ""] = language.split("-");
  const used = new Set(entries.flatMap(({ text }) => charactersOf(text.toLocaleLowerCase(code))));
  const letters = ALPHABETS.filter((alphabet) => [...alphabet].some((letter) => used.has(letter)));
  const others = [...used].filter((character) => !/[ '‘’`´\u02bc\p{Pd}]/u.test(character)).sort();
  return [...new Set([...letters.join("") + (MORE_LETTERS[code] ?? ""), ...others, ...SIGNS])];
}

/** The characters of `word`, and three that tempt: one of its own again, and two of the list's. */
export function tilesFor(
  word: string,
  entries: readonly Entry[],
  lexicon: Lexicon,
  seed: number,
): string[] {
  const random = createRandom(seed);
  const lettersIn = (text: string) => charactersOf(text.toLowerCase().replace(/\P{L}/gu, ""));
  const extra = [word, pick(random, entries).text, pick(random, entries).text]
    .map((text) => pick(random, lettersIn(text)));
  const tiles = shuffled(random, [...charactersOf(word), ...extra])
    .map((written) => ({ written, letter: written.toLowerCase() }));
  return inDecentOrder(lexicon, tiles).map(({ written }) => written);
}
