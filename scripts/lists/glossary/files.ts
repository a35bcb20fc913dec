/** The files in data/definitions/CODE/. docs/word-lists.md describes them. */
import { join } from "node:path";
import { readText } from "../../files.ts";
import { fromRoot } from "../../paths.ts";
import { splitLines } from "../word_file.ts";

export const DEFINITIONS_DIR: string = fromRoot("data", "definitions");

export interface Gloss {
  readonly headword: string;
  readonly part: string;
  readonly gloss: string;
  /** Set if the gloss is for the word's forms alone: DUCKED is explained, and DUCK stays a bird. */
  readonly isForFormsOnly?: boolean;
  /** Forms that take this gloss, whatever else they could be forms of. */
  readonly forms?: readonly string[];
}

const GLOSS_LINE =
  /^(\+?)(\p{L}{2,})((?:,\p{L}{2,})*) (noun|verb|adjective|adverb|pronoun|preposition|conjunction|determiner|exclamation) (\S.*)$/u;

export function readGlosses(path: string): Gloss[] {
  return splitLines(readText(path).normalize()).map((line) => {
    const [, plus, headword, forms = "", part, gloss] = GLOSS_LINE.exec(line) ?? [];
    if (!headword || !part || !gloss) {
      throw new Error(`${path}: "${line}" is not a word, its part of speech and a gloss`);
    }
    return {
      headword,
      part,
      gloss,
      isForFormsOnly: plus === "+",
      forms: forms.split(",").slice(1),
    };
  });
}

/** What tells a gloss from its headword's others, and starts its line in forms.txt. */
export function keyOf({ headword, part }: Gloss): string {
  return `${headword} ${part}`;
}

/** The spellings that a line itself names. */
export function namedBy({ headword, isForFormsOnly, forms = [] }: Gloss): readonly string[] {
  return isForFormsOnly ? forms : [headword, ...forms];
}

/** The gloss of each spelling, from a folder other than English's. Ours overrule Wiktionary's. */
export function readGlossary(folder: string): Map<string, Gloss> {
  const path = (name: string) => join(folder, `${name}.txt`);
  const written = readGlosses(path("written"));
  const byKey = new Map([...readGlosses(path("wiktionary")), ...written].map((g) => [keyOf(g), g]));
  const glossary = new Map<string, Gloss>();
  const enter = (gloss: Gloss, spellings: readonly string[]) => {
    for (const spelling of spellings) if (!glossary.has(spelling)) glossary.set(spelling, gloss);
  };
  for (const gloss of written) enter(gloss, namedBy(gloss));
  for (const line of splitLines(readText(path("forms")))) {
    const [headword, part, ...forms] = line.split(" ");
    const gloss = byKey.get(`${headword} ${part}`);
    if (!gloss) throw new Error(`${path("forms")}: the ${part} "${headword}" has no gloss`);
    enter(gloss, forms);
  }
  return glossary;
}
