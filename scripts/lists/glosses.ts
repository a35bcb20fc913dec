/** Which of WordNet's senses a word is given, and how its gloss is cut short. */
import type { Sense, Synset } from "./wordnet.ts";

export const LONGEST_GLOSS = 130;

/** Links to the usage marks "ethnic slur", "disparagement" and "obscenity". */
const MARKED_RUDE = /;u 0(?:6731706|6730109|7139048)/;
const SAID_TO_BE_RUDE =
  /\b(?:(?:obscene|offensive|vulgar|derogatory|disparaging|pejorative|insulting) (?:\w+ )?(?:term|word|name|slang)|ethnic slur|slang terms? for (?:a woman|mentally)|\((?:offensive|derogatory|pejorative|vulgar)|used (?:disparagingly|pejoratively|offensively))/;
export const ADULT =
  /\b(?:sex(?:ual\w*|y)?|\w+sexual\w*|erotic\w*|intercourse|copulat\w+|prostitut\w+|genital\w*|penis|vagina|testic\w+|semen|lust\w*|lewd|seduc\w+|promiscu\w+|adulter(?:y|ous)|castrat\w+|urinate|buttocks|heroin|cocaine|marijuana|street names?|suicide)\b/i;

/**
 * The tagged texts are newspapers and novels, in which TIGER is a person as often as an animal.
 * Things that can be pointed at start this many uses ahead: animals, artefacts, foods and plants.
 */
const HEAD_START: Readonly<Record<number, number>> = { 5: 2, 6: 0.3, 13: 1, 20: 0.3 };
const ON_USAGE = /^(?:used (?:of|as|with)|primarily|especially|informal terms?$)/;
const SPECIALIST_OR_SLANG = /;[cu] /;

/** The first clause of a synset's definition, without asides, and short enough for a tooltip. */
export function shortGloss(text: string): string {
  const [definition = ""] = text.split(/[;:,]? *"/);
  const clauses = definition.replace(/ ?\([^()]*\)/g, "").split(";").map((part) => part.trim());
  const gloss =
    (clauses.find((clause) => clause && !ON_USAGE.test(clause)) ?? clauses.find(Boolean) ?? "")
      .replace(/`/g, "'").replace(/^[:,] *|[:,.]$/g, "");
  if (gloss.length <= LONGEST_GLOSS) return gloss;
  const start = gloss.slice(0, LONGEST_GLOSS);
  const [, phrase] =
    /^(.{40,})(?:,| (?:especially|usually|typically|often|but|such as|including) )/.exec(start) ??
      [];
  return phrase?.replace(/ (?:and|or)$/, "") ?? start.replace(/,? \S*$/, "…");
}

/** Whether a sense is one of `word` itself, not of a name spelt like it, and is not abuse. */
export function isPlainSense(word: string, { words, pointers, text }: Synset): boolean {
  return words.includes(word) && !MARKED_RUDE.test(pointers) && !SAID_TO_BE_RUDE.test(text);
}

/** How likely a player is to mean this sense, to compare with the word's others. */
export function weightOf({ uses, rank }: Sense, { category, pointers }: Synset): number {
  const weight = uses + 1 / rank + (rank <= 3 ? HEAD_START[category] ?? 0 : 0);
  return SPECIALIST_OR_SLANG.test(pointers) ? weight * 0.6 : weight;
}
