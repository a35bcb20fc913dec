import { MAX_ALPHABET } from "./limits.ts";
import type { AlphabetOptions } from "./types.ts";

export const A_TO_Z = "abcdefghijklmnopqrstuvwxyz";

/** The letters of a dictionary, and how text folds onto them. */
export interface Alphabet {
  /** In order, in lower case. Each is one code point. */
  readonly letters: readonly string[];
  readonly foldAccents: boolean;
  /** Whether it is plain a to z, which folds A to Z and nothing else. */
  readonly isAscii: boolean;
  /** `text` in the alphabet's letters. A character that is none of them is left, in lower case. */
  fold(text: string): string;
  /** Whether `text` folds to one or more letters and nothing else. */
  spells(text: string): boolean;
  /** A letter's place in the alphabet, counted from 1, or 0 for any other character. */
  numberOf(letter: string): number;
  /** The numbers of the characters that `text` folds to. */
  numbersOf(text: string): number[];
  /**
   * By UTF-16 unit, the number of the letter that it folds to wherever it stands. Text with a unit
   * that has 0 here must go through `fold`, which is many times slower.
   */
  table(): Uint8Array;
}

/** Spaces part words, and the rest have a meaning in racks and patterns. */
const RESERVED = /[\s\p{Cc}\p{Cs}?*[\]^]/u;
const MARK = /\p{M}/u;
const APOSTROPHE = /['’ʼ]/;

/** Accented and joined letters that Unicode does not take apart. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ð: "d",
  þ: "th",
  ħ: "h",
};

/** Turkish and its kin pair I with ı, and İ with i. */
function lowerCaseFor(alphabet: string): (text: string) => string {
  return alphabet.includes("ı")
    ? (text) => text.toLocaleLowerCase("tr")
    : (text) => text.toLowerCase();
}

/** Text with no capitals beyond A to Z: ASCII, the small letters of Latin-1, and punctuation. */
const FEW_CAPITALS = /^[^\xc0-\xde\u0100-\u1fff\u2100-\uffff]*$/;

function foldAToZ(text: string): string {
  if (FEW_CAPITALS.test(text)) return text.toLowerCase();
  return text.replace(/[A-Z]+/g, (run) => run.toLowerCase());
}

function lettersOf(alphabet: string): string[] {
  if (typeof alphabet !== "string") {
    throw new TypeError("Expected the alphabet as one string of its letters, in order.");
  }
  const limit = `An alphabet has 1 to ${MAX_ALPHABET} letters`;
  if (alphabet.length > 4 * MAX_ALPHABET) throw new RangeError(`${limit}, and this has far more.`);
  const letters = [...alphabet.normalize()].map(lowerCaseFor(alphabet));
  if (letters.length === 0 || letters.length > MAX_ALPHABET) {
    throw new RangeError(`${limit}, and this has ${letters.length}.`);
  }
  letters.forEach((letter, index) => {
    const shown = JSON.stringify(letter);
    if (RESERVED.test(letter) || [...letter].length > 1) {
      throw new RangeError(`${shown} cannot be a letter of an alphabet.`);
    }
    if (letters.indexOf(letter) < index) throw new RangeError(`The alphabet has ${shown} twice.`);
  });
  return letters;
}

/** As in assembly/alphabet.ts. */
const TABLE_SIZE = 0x3100;

function makeTable({ letters, fold, foldAccents, numberOf }: Alphabet): Uint8Array {
  const table = new Uint8Array(TABLE_SIZE);
  const accented = foldAccents
    ? Array.from({ length: 64 }, (_, i) => String.fromCharCode(0xc0 + i))
    : [];
  for (const character of [...letters, ...letters.map((one) => one.toUpperCase()), ...accented]) {
    // A mark may join the letter before it, and Σ has another small form at the end of a word.
    const standsAlone = !/\p{M}/u.test(character) &&
      fold(`a${character}`) === `a${fold(character)}`;
    if (character.length === 1 && standsAlone) {
      table[character.charCodeAt(0)] = numberOf(fold(character));
    }
  }
  return table;
}

/** Checks an alphabet, and throws a `RangeError` that says what is wrong with it. */
export function createAlphabet(
  { alphabet = A_TO_Z, foldAccents = false }: AlphabetOptions = {},
): Alphabet {
  const letters = lettersOf(alphabet);
  const numbers = new Map(letters.map((letter, index) => [letter, index + 1]));
  const isAscii = letters.join("") === A_TO_Z && !foldAccents;
  const lowerCase = lowerCaseFor(alphabet);
  const areLetters = (text: string): boolean => [...text].every((one) => numbers.has(one));

  /** Keeps an accent only if the alphabet has it, or has the letter with it. */
  function withoutAccents(text: string): string {
    const kept: string[] = [];
    for (const part of lowerCase(text.normalize("NFKD"))) {
      const joined = `${kept.at(-1)}${part}`.normalize();
      if (numbers.has(joined)) kept[kept.length - 1] = joined;
      else if (numbers.has(part)) kept.push(part);
      else if (!MARK.test(part)) kept.push(PLAIN_LETTERS[part] ?? foldCase(part));
    }
    return kept.join("");
  }

  /** By way of capitals, ß is ss and ς is σ. */
  function foldCase(text: string): string {
    return [...text.toUpperCase()].map(lowerCase).join("");
  }

  /** Folds one character with the marks that follow it. */
  function foldCharacter(text: string): string {
    if (APOSTROPHE.test(text) && !numbers.has(text)) {
      return letters.find((letter) => APOSTROPHE.test(letter)) ?? text;
    }
    const forms = [text.normalize(), text.normalize("NFD"), foldCase(text).normalize()];
    if (foldAccents) forms.push(withoutAccents(text).normalize(), withoutAccents(text));
    return forms.find(areLetters) ?? text.normalize();
  }

  /** What single characters fold to. Working it out takes a microsecond, and a text has many. */
  const folded = new Map<string, string>();

  function foldKnown(text: string): string {
    const known = folded.get(text) ?? foldCharacter(text);
    if (text.length === 1) folded.set(text, known);
    return known;
  }

  const escaped = letters.map((letter) => `\\u{${letter.codePointAt(0)?.toString(16)}}`).join("");
  // The marks are counted, because normalising a long run of them takes quadratic time.
  const unusual = new RegExp(`.\\p{M}{1,8}|[^${escaped}\\s]`, "gu");
  const word = new RegExp(`^[${escaped}]+$`, "u");

  const fold = isAscii ? foldAToZ : (text: string) => lowerCase(text).replace(unusual, foldKnown);
  const numberOf = (letter: string): number => numbers.get(letter) ?? 0;
  let table: Uint8Array | undefined;

  const made: Alphabet = {
    letters,
    foldAccents: Boolean(foldAccents),
    isAscii,
    fold,
    spells: (text) => word.test(text) || word.test(fold(text)),
    numberOf,
    numbersOf: (text) => [...fold(text)].map(numberOf),
    table: () => table ??= makeTable(made),
  };
  return made;
}

export const DEFAULT_ALPHABET: Alphabet = createAlphabet();
