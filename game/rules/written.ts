/** Whether an answer is a word's written form. */
import { compare, type Step } from "./compare.ts";

export interface Marking {
  /** The list's. In Turkish the small form of I is ı. */
  readonly language: string;
  readonly ignoreAccents: boolean;
  readonly ignoreCapitals: boolean;
}

const JOINED: Readonly<Record<string, string>> = {
  æ: "ae",
  Æ: "Ae",
  œ: "oe",
  Œ: "Oe",
  ß: "ss",
  ẞ: "SS",
};

/** The characters of `text`, with each accent on its letter and one space between words. */
export function charactersOf(text: string): string[] {
  return [...text.normalize().trim().replace(/\s+/g, " ")];
}

/** Unlike the folding of tiles, this keeps capitals, which are marked apart. */
function unaccented(text: string): string {
  return text.normalize("NFD").replace(/[\u0300-\u036f]/g, "")
    .replace(/[æœß]/giu, (letter) => JOINED[letter] ?? letter);
}

function plainShape(character: string): string {
  return character.replace(/[‘’`´\u02bc]/u, "'").replace(/\p{Pd}/u, "-");
}

/** A capital is right where the list has none. A small letter is wrong where it has one. */
export function isSameCharacter(typed: string, wanted: string, marking: Marking): boolean {
  if (typed === wanted) return true;
  const plain = (text: string) => plainShape(marking.ignoreAccents ? unaccented(text) : text);
  const [given, right] = [plain(typed), plain(wanted)];
  const [language] = marking.language.split("-");
  return given === right || given.toLocaleLowerCase(language) === right ||
    given === right.toLocaleUpperCase(language) ||
    (marking.ignoreCapitals && given.toLocaleUpperCase(language) === right);
}

export function isWrittenForm(typed: string, text: string, marking: Marking): boolean {
  const [given = [], wanted = []] = [typed, text]
    .map((text) => charactersOf(marking.ignoreAccents ? unaccented(text) : text));
  return given.length === wanted.length &&
    given.every((character, index) => isSameCharacter(character, wanted[index] ?? "", marking));
}

/** `typed` lined up with the written form `text`, character by character. */
export function differences(typed: string, text: string, marking: Marking): Step[] {
  const isSame = (given: string, wanted: string) => isSameCharacter(given, wanted, marking);
  return compare(charactersOf(typed), charactersOf(text), isSame);
}
