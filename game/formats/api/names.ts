/** The shape of a player's name. What a name says is screened on the server. */
import { countGraphemes } from "unicode-segmenter/grapheme";
import { MAX_NAME_LENGTH, type Reason } from "./protocol.ts";

/** In UTF-16 units: sixteen of the longest emoji fit. */
const MAX_NAME_UNITS = 256;

const MAX_STACKED_MARKS = 5;

export type NameFault = Extract<Reason, `name-${string}`>;

/** Joiners, variation selectors and tags are invisible, but scripts and emoji are spelt with them. */
const SPELLING_AIDS = /[\u200c\u200d]|\p{Variation_Selector}|[\u{e0020}-\u{e007f}]/gu;
const UNSEEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Default_Ignorable_Code_Point}\u2800]/u;
const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;
const TOWER_OF_MARKS = new RegExp(`\\p{M}{${MAX_STACKED_MARKS + 1}}`, "u");

/** A name as it is stored: composed, trimmed, and with single spaces. */
export function tidyName(text: string): string {
  const spaced = text.replace(/\s+/g, " ").trim();
  // Composing a run of marks takes quadratic time, and a name this long is refused anyway.
  return spaced.length > MAX_NAME_UNITS ? spaced : spaced.normalize("NFC");
}

/** Why a tidied name cannot be used, or `undefined` if it can. */
export function nameFault(name: string): NameFault | undefined {
  if (name.length > MAX_NAME_UNITS || countGraphemes(name) > MAX_NAME_LENGTH) {
    return "name-too-long";
  }
  const shown = name.replace(SPELLING_AIDS, "");
  if (UNSEEN.test(shown)) return "name-invisible";
  if (!VISIBLE.test(shown)) return "name-empty";
  if (TOWER_OF_MARKS.test(shown)) return "name-accents";
  return undefined;
}
