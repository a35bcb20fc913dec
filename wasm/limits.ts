// These repeat constants of assembly/graph.ts and assembly/sample.ts; the tests hold them together.

/** The most letters that a word may have. */
export const MOST_LETTERS = 100;

/** The most words that a dictionary may have. */
export const MOST_WORDS = 4_000_000;

/** How many positions letters can be sampled for. */
export const POSITIONS = 15;
