/** The files in data/definitions/CODE/. docs/word-lists.md describes them. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fromRoot } from "../../paths.ts";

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

const isEntry = (line: string) => line !== "" && !line.startsWith("#");

/** A file that is missing is empty. */
function readLines(path: string): string[] {
  return existsSync(path) ? Deno.readTextFileSync(path).normalize().split(/\r?\n/) : [];
}

export function readGlosses(path: string): Gloss[] {
  return readLines(path).flatMap((line, index) => {
    if (!isEntry(line)) return [];
    const [, plus, headword, forms = "", part, gloss] = GLOSS_LINE.exec(line) ?? [];
    if (headword && part && gloss) {
      const isForFormsOnly = plus === "+";
      return { headword, part, gloss, isForFormsOnly, forms: forms.split(",").slice(1) };
    }
    throw new Error(`${path}, line ${index + 1}: expected a word, its part of speech and a gloss`);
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

/** The gloss of each spelling, in a language other than English. Ours overrule Wiktionary's. */
export function readGlossary(code: string, root: string = DEFINITIONS_DIR): Map<string, Gloss> {
  const path = (name: string) => join(root, code, `${name}.txt`);
  const written = readGlosses(path("written"));
  const byKey = new Map([...readGlosses(path("wiktionary")), ...written].map((g) => [keyOf(g), g]));
  const glossary = new Map<string, Gloss>();
  const enter = (gloss: Gloss, spellings: readonly string[]) => {
    for (const spelling of spellings) if (!glossary.has(spelling)) glossary.set(spelling, gloss);
  };
  for (const gloss of written) enter(gloss, namedBy(gloss));
  for (const line of readLines(path("forms")).filter(isEntry)) {
    const [headword, part, ...forms] = line.split(" ");
    const gloss = byKey.get(`${headword} ${part}`);
    if (!gloss) throw new Error(`${path("forms")}: the ${part} "${headword}" has no gloss`);
    enter(gloss, forms);
  }
  return glossary;
}
