// These repeat constants of the files in assembly/; the tests hold them together.

/** The most letters that a word may have. */
export const MAX_LENGTH = 100;

/** The most words that a dictionary may have. */
export const MAX_WORDS = 8_000_000;

/** The most letters that an alphabet may have. */
export const MAX_ALPHABET = 63;

/** Longer text is no word, even with each letter written as several accents. It is not folded. */
export const MAX_UNFOLDED_LENGTH = 10 * MAX_LENGTH;

/** The most edits that `near` allows. */
export const MAX_EDITS = 3;

/** The most characters that a pattern may have: room for a set of every letter in every place. */
export const MAX_PATTERN_LENGTH = 10_000;

/** The most cells that a grid may have, and the most characters in one. */
export const MAX_CELLS = 65_536;
export const MAX_CELL_LENGTH = 8;

/** How many positions letters can be sampled for. */
export const POSITIONS = 15;
