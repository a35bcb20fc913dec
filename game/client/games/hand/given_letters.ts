import { MAX_HAND_SIZE, MIN_HAND_SIZE } from "../../../rules/hand/settings.ts";
import { oneOf } from "../../ui/wording.ts";

export type GivenLetters = { readonly letters: string } | { readonly problem: string };

const MOST_NAMED = 5;

/** Reads a hand as someone wrote it in a link or a form. Case, spaces and commas do not matter. */
export function parseGivenLetters(text: string): GivenLetters {
  const letters = text.normalize().replace(/[\s,]/g, "");
  const strangers = [...new Set(letters.replace(/[a-zA-Z]/g, ""))];
  if (strangers.length > 0) {
    const named = strangers.slice(0, MOST_NAMED).map(quote);
    return { problem: `A hand holds only the letters A to Z, not ${oneOf(named)}.` };
  }
  if (letters.length < MIN_HAND_SIZE || letters.length > MAX_HAND_SIZE) {
    const range = `${MIN_HAND_SIZE} to ${MAX_HAND_SIZE}`;
    return {
      problem: `A hand has ${range} letters, and this one has ${letters.length || "none"}.`,
    };
  }
  return { letters: letters.toLowerCase() };
}

/** An invisible character, as a paste may bring along, is named by its number. */
function quote(character: string): string {
  if (!/[\p{C}\p{M}]/u.test(character)) return `“${character}”`;
  const number = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
  return `the hidden character U+${number}`;
}
