import { MAX_HAND_SIZE, MIN_HAND_SIZE } from "../../../rules/hand/settings.ts";
import { listText, t } from "../../platform/messages.ts";

export type GivenLetters = { readonly letters: string } | { readonly problem: string };

const MAX_NAMED = 5;

/** Reads a hand as someone wrote it in a link or a form. Case, spaces and commas do not matter. */
export function parseGivenLetters(text: string): GivenLetters {
  const letters = text.normalize().replace(/[\s,]/g, "");
  const strangers = [...new Set(letters.replace(/[a-zA-Z]/g, ""))];
  if (strangers.length > 0) {
    const named = strangers.slice(0, MAX_NAMED).map(quote);
    return {
      problem: t("A hand holds only the letters A to Z, not {others}.", {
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
  return { letters: letters.toLowerCase() };
}

/** An invisible character, as a paste may bring along, is named by its number. */
function quote(character: string): string {
  if (!/[\p{C}\p{M}]/u.test(character)) return `“${character}”`;
  const number = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
  return t("the hidden character U+{number}", { number });
}
