/** The code that people pass on to meet in a duel or a room. */

/** No vowels, so that no code spells a word, and nothing that looks like something else. */
export const CODE_ALPHABET = "BCDFGHJKMNPQRTVWXZ34679";
/** At the most guesses that one address may make, it finds one of 1,000 rooms in three weeks. */
export const CODE_LENGTH = 8;

/** Rooms and duels that were stored with a shorter code keep it. */
const STORED_LENGTH = 6;

/** A code as a person may have typed it, or `undefined` if it cannot be one. */
export function parseCode(text: string): string | undefined {
  const code = text.replace(/[\s-]/g, "").toUpperCase();
  const hasLength = code.length === CODE_LENGTH || code.length === STORED_LENGTH;
  return hasLength && [...code].every((sign) => CODE_ALPHABET.includes(sign)) ? code : undefined;
}
