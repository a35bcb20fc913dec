/** The code that people pass on to meet in a duel or a room. */

/** No vowels, so that no code spells a word, and nothing that looks like something else. */
export const CODE_ALPHABET = "BCDFGHJKMNPQRTVWXZ34679";
export const CODE_LENGTH = 6;

/** A code as a person may have typed it, or `undefined` if it cannot be one. */
export function parseCode(text: string): string | undefined {
  const code = text.replace(/[\s-]/g, "").toUpperCase();
  return new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`).test(code) ? code : undefined;
}
