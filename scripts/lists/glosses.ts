/** Which of WordNet's senses a word is given, and how its gloss is cut short. */
import { inflect } from "./inflect.ts";
import { PARTS_OF_SPEECH, type Sense, type Synset } from "./wordnet.ts";

export const MAX_GLOSS_LENGTH = 130;
const MAX_SYNONYMS = 3;

/** Links to the usage marks "ethnic slur", "disparagement" and "obscenity". */
const MARKED_RUDE = /;u 0(?:6731706|6730109|7139048)/;
const SAID_TO_BE_RUDE =
  /\b(?:(?:obscene|offensive|vulgar|derogatory|disparaging|pejorative|insulting) (?:\w+ )?(?:term|word|name|slang)|ethnic slur|slang terms? for (?:a woman|mentally)|\((?:offensive|derogatory|pejorative|vulgar)|used (?:disparagingly|pejoratively|offensively))/;
/** No word is given a sense that is explicit, or that belittles people. */
export const UNFIT = new RegExp(
  `\\b(?:${
    [
      "sexual(?:ly)? (?:\\w+ )?(?:activit|act|advance|appe|arous|assault|attract|desire|excit|explicit|gratif|impropr|int|matter|pleas|pow|pract|relat|stimul|unfaith|urge)\\w*",
      "(?:has|have|had|having|extramarital) sex|sex (?:acts?|appeal|change)|\\w+ others sexually|assault sexually",
      "erotic\\w*|intercourse|coitus|copulat\\w+|prostitut\\w+|promiscu\\w+|adulter(?:y|ous|er)",
      "genital(?:s|ia)?|penis|phall(?:us|ic)|vagin\\w+|vulva|clitoris|scrotum|testicles?|semen|anus",
      "lust(?:ful)?|lewd\\w*|lascivious|seduc\\w+|nudity|breasts uncovered",
      "anticipation of sexuality|(?:homo|hetero)?sexual (?:love|desires|intimacy|relations)|anal(?! (?:fin|and))",
      "subnormal intelligence|retard(?:ed|ation)|lunatic|imbecile|moron|idiot|a savage who|gypsy",
      "effeminate|illegitimate offspring|mixed racial|uncivilized people|oriental|female homosexuality",
      "(?:ugly|dirty|unattractive|scolding|malicious|domineering|feeble old) (?:\\S+ ){0,3}(?:woman|girl)",
    ].join("|")
  })\\b`,
  "i",
);

/** Common words are kept from milder senses too. */
export const ADULT =
  /\b(?:sex(?:ual\w*|y)?|\w+sexual\w*|erotic\w*|intercourse|copulat\w+|prostitut\w+|genital\w*|penis|vagina|testic\w+|semen|lust\w*|lewd|seduc\w+|promiscu\w+|adulter(?:y|ous)|castrat\w+|urinate|buttocks|heroin|cocaine|marijuana|street names?|suicide)\b/i;

const ON_USAGE = /^(?:used (?:of|as|with)|primarily|especially|informal terms?$)/;
const SPECIALIST_OR_SLANG = /;[cu] /;

/** A synset's definition, without its examples. */
function definitionIn(text: string): string {
  return text.split(/[;:,]? *"/)[0] ?? "";
}

/** The ways in which a synset's text puts its meaning, without asides, each fit for a tooltip. */
function shortGlosses(text: string): string[] {
  const clauses = definitionIn(text).replace(/ ?\([^()]*\)/g, "").split(";")
    .map((clause) => clause.trim().replace(/`/g, "'").replace(/^[:,] *|[:,.]$/g, ""))
    .filter(Boolean);
  const meanings = clauses.filter((clause) => !ON_USAGE.test(clause));
  return (meanings.length > 0 ? meanings : clauses).map((gloss) => shorten(gloss));
}

/** `gloss`, cut at a phrase or else at a word if it is longer than `length`. */
export function shorten(gloss: string, length: number = MAX_GLOSS_LENGTH): string {
  if (gloss.length <= length) return gloss;
  const start = gloss.slice(0, length);
  const [, phrase] =
    /^(.{40,})(?:,| (?:especially|usually|typically|often|but|such as|including) )/.exec(start) ??
      [];
  return phrase?.replace(/ (?:and|or)$/, "") ?? start.replace(/,? \S*$/, "…");
}

/** Whether a sense is one of `word` itself, not of a name spelt like it, and is not abuse. */
export function isPlainSense(word: string, { words, pointers, text }: Synset): boolean {
  return words.includes(word) && !MARKED_RUDE.test(pointers) && !SAID_TO_BE_RUDE.test(text);
}

/** Whether `gloss` explains `word` by that word, or by a form of it. */
export function isCircular(gloss: string, word: string): boolean {
  const words = gloss.toLowerCase().match(/[a-z]+/g) ?? [];
  return words.some((other) =>
    other === word ||
    other.startsWith(word.slice(0, -1)) &&
      PARTS_OF_SPEECH.some((part) => inflect(word, part).includes(other))
  );
}

/**
 * The gloss of one of `word`'s senses. Synonyms share a text, which may use any of them: DISCOVER
 * and DETECT are both "discover or determine the existence of". Then the word is cut from its
 * pair, or a later clause is taken, or else the synonyms that `isKnown` are.
 */
export function glossOf(word: string, synset: Synset, isKnown: (word: string) => boolean): string {
  const glosses = shortGlosses(synset.text);
  const [first = ""] = glosses;
  if (!isCircular(first, word)) return first;
  const unpaired = first.replace(new RegExp(`^(to )?${word}(?: or|,) | or ${word}\\b`), "$1");
  const synonyms = synset.words.filter((other) => isKnown(other) && !isCircular(other, word));
  return [unpaired, ...glosses, synonyms.slice(0, MAX_SYNONYMS).join(", ")]
    .find((gloss) => gloss !== "" && !isCircular(gloss, word)) ?? first;
}

/**
 * How likely a sense is to be the everyday one, to compare with the word's others. The tagged texts
 * are too few to say alone, so a sense also gains by being linked to many others, named first after
 * this word, and defined at length. The weights were fitted to 300 model-labelled words.
 */
export function likelihoodOf(word: string, sense: Sense, synset: Synset): number {
  const links = synset.pointers.match(/ \d{8} /g)?.length ?? 0;
  return 1.5 * Math.log1p(sense.uses) + 0.8 / sense.rank + 0.9 * Math.log1p(links) +
    0.35 * Math.log1p(definitionIn(synset.text).length) +
    (synset.words[0] === word ? 0.9 : 0) -
    (SPECIALIST_OR_SLANG.test(synset.pointers) ? 0.9 : 0) -
    (sense.part === "verb" ? 1 : 0);
}

/** About how often a sense is used, to compare with another word's. */
export function weightOf({ uses, rank }: Sense): number {
  return uses + 1 / rank;
}
