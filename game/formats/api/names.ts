/** The shape of a player's name. What a name says is screened on the server. */

export const LONGEST_NAME = 16;

/** In UTF-16 units: sixteen of the longest emoji fit. */
const LONGEST_NAME_UNITS = 256;

const MOST_STACKED_MARKS = 5;

/** Joiners, variation selectors and tags are invisible, but scripts and emoji are spelt with them. */
const SPELLING_AIDS = /[\u200c\u200d]|\p{Variation_Selector}|[\u{e0020}-\u{e007f}]/gu;
const UNSEEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Default_Ignorable_Code_Point}\u2800]/u;
const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;
const TOWER_OF_MARKS = new RegExp(`\\p{M}{${MOST_STACKED_MARKS + 1}}`, "u");

/** A name as it is stored: composed, trimmed, and with single spaces. */
export function tidyName(text: string): string {
  return text.normalize("NFC").replace(/\s+/g, " ").trim();
}

/** What to tell a player whose tidied name cannot be used, or `undefined` if it can. */
export function nameFault(name: string): string | undefined {
  if (name.length > LONGEST_NAME_UNITS || countCharacters(name) > LONGEST_NAME) {
    return `A name can have up to ${LONGEST_NAME} characters.`;
  }
  const shown = name.replace(SPELLING_AIDS, "");
  if (UNSEEN.test(shown)) return "Please use only characters that can be seen.";
  if (!VISIBLE.test(shown)) return "Please type a name.";
  if (TOWER_OF_MARKS.test(shown)) return "Please use fewer accents on one letter.";
  return undefined;
}

/** Characters as a reader counts them. */
function countCharacters(text: string): number {
  return [...new Intl.Segmenter().segment(text)].length;
}
