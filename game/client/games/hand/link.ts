/** Hand's settings in a link, and the letters that a teacher sets. */
import {
  HAND_SETTINGS,
  type HandSettings,
  MAX_HAND_SIZE,
  MIN_HAND_SIZE,
} from "../../../rules/hand/settings.ts";
import {
  DEFAULT_LANGUAGE,
  ENGLISH,
  fold,
  isSpeltIn,
  type Language,
} from "../../../rules/language.ts";
import { SHORTEST_WORD } from "../../../rules/letters.ts";
import { listText, t } from "../../platform/messages.ts";

/** Hand's settings in a link. */
import * as v from "valibot";

export function makeLinkParameters(settings: HandSettings): string {
  const { difficulty, letters, custom, language } = settings;
  const shape = custom && { size: `${custom.size}`, shortest: `${custom.shortest}` };
  return `${new URLSearchParams({
    difficulty,
    ...letters && { letters },
    ...shape,
    ...language !== DEFAULT_LANGUAGE && { language },
  })}`;
}

export function settingsFromLink(
  parameters: URLSearchParams,
  language: Language,
): Partial<HandSettings> {
  const text = parameters.get("letters");
  const given = text === null ? undefined : parseGivenLetters(text, language);
  if (given && "problem" in given) throw new Error(given.problem);
  return { ...given, ...customIn(parameters) };
}

function customIn(parameters: URLSearchParams): Partial<HandSettings> {
  const [size, shortest] = [parameters.get("size"), parameters.get("shortest")];
  if (size === null && shortest === null) return {};
  const custom = { size: Number(size), shortest: Number(shortest ?? SHORTEST_WORD) };
  if (v.is(HAND_SETTINGS.entries.custom, custom)) return { custom };
  throw new Error(
    t(
      "A custom hand needs a size from {min} to {max}, and a shortest word from {shortest} to that size.",
      { min: MIN_HAND_SIZE, max: MAX_HAND_SIZE, shortest: SHORTEST_WORD },
    ),
  );
}

type GivenLetters = { readonly letters: string } | { readonly problem: string };

const MAX_NAMED = 5;

/** Reads a hand as someone wrote it in a link or a form. Case, spaces and commas do not matter. */
export function parseGivenLetters(text: string, language: Language): GivenLetters {
  const written = text.normalize().replace(/[\s,]/g, "");
  // English has no accents of its own, so one is more likely a slip than a way to write a letter.
  const asTiles = (text: string) =>
    language === ENGLISH ? text.toLowerCase() : fold(language, text);
  const letters = asTiles(written);
  const strangers = [...new Set(written)].filter((mark) => !isSpeltIn(language, asTiles(mark)));
  if (strangers.length > 0) {
    const named = strangers.slice(0, MAX_NAMED).map(quote);
    return {
      problem: t("A hand holds only the letters {letters}, not {others}.", {
        letters: alphabetText(language),
        others: listText(named, "disjunction"),
      }),
    };
  }
  if (letters.length < MIN_HAND_SIZE || letters.length > MAX_HAND_SIZE) {
    return {
      problem: t(
        "A hand has {min} to {max} letters, and this one has {count, plural, =0 {none} other {#}}.",
        { min: MIN_HAND_SIZE, max: MAX_HAND_SIZE, count: letters.length },
      ),
    };
  }
  return { letters };
}

/** Such as "A to Z and Ñ". */
function alphabetText({ alphabet }: Language): string {
  const own = [...alphabet.toUpperCase()].filter((letter) => !/[A-Z]/.test(letter));
  const hasAToZ = alphabet.length - own.length === ENGLISH.alphabet.length;
  return hasAToZ ? listText([t("A to Z"), ...own]) : alphabet.toUpperCase();
}

/** An invisible character, as a paste may bring along, is named by its number. */
function quote(character: string): string {
  if (!/[\p{C}\p{M}]/u.test(character)) return `“${character}”`;
  const number = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
  return t("the hidden character U+{number}", { number });
}
