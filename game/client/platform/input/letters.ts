/** Which tiles a key means, on any keyboard and in any language. */
import { fold, isSpeltIn, type Language } from "../../../rules/language.ts";
import { t } from "../messages.ts";
import { toast } from "../toast.ts";
import type { KeyPress } from "./keyboard.ts";

/**
 * The letters that `press` types: as a rule one, two for ß, and none for any other kind of key.
 * `isFree` says whether there is a tile of a letter to take.
 */
export function tilesFor(
  press: KeyPress,
  language: Language,
  isFree: (letter: string) => boolean,
): string {
  const letters = lettersOf(press, language);
  const accented = [...language.alphabet]
    .filter((letter) => letter !== letters && letter.normalize("NFD").charAt(0) === letters);
  // Outside a text field, some systems send a dead key and then the plain letter.
  if (press.followsDeadKey) return accented[0] ?? letters;
  // N takes Ñ when there is no N, so any keyboard can play.
  return isFree(letters) ? letters : accented.find(isFree) ?? letters;
}

function lettersOf({ key, typed = key, code }: KeyPress, language: Language): string {
  if (typed.length !== 1) return "";
  // A letter of another script, such as ф, stands for the letter in its place on a US keyboard.
  const inItsPlace = /\p{L}/u.test(typed) ? /^Key([A-Z])$/.exec(code)?.[1] : undefined;
  for (const text of [typed, inItsPlace ?? ""]) {
    const letters = fold(language, text);
    if (isSpeltIn(language, letters)) return letters;
    const standIn = language.keys.find(({ key }) => key === letters);
    if (standIn) return standIn.letter;
  }
  return "";
}

/** Says why a key did nothing, if it is a letter, which `tilesFor` has found no tile for. */
export function explainStrayLetter({ key, typed = key, repeat }: KeyPress): void {
  if (repeat || !/^\p{L}$/u.test(typed)) return;
  const letter = typed.toUpperCase();
  const text = t("These words have no letter {letter}. Check your keyboard’s layout.", { letter });
  toast(text, "key");
}
