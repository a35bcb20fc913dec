/** Ready-made spelling lists: for each of a language's patterns, the commonest words that fit. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { parseReadyLists, type ReadyList } from "../../game/formats/ready_lists.ts";
import { LANGUAGES_DIR } from "./languages.ts";

export const READY_LISTS_FILE = "ready_lists.json";
export const MIN_WORDS = 8;
const MAX_WORDS = 12;
/** Words that start with this many of the same letters are of one family. */
const STEM_LENGTH = 5;

/** By group and then by list, a regular expression for words in lower case, as they are written. */
const groupsSchema = v.record(v.string(), v.record(v.string(), v.string()));

const patternsSchema = v.strictObject({
  /** Lists of base words. */
  groups: groupsSchema,
  /** Lists of inflected forms. */
  forms: v.optional(groupsSchema, {}),
  /** What may be an inflected form, in a language that has no definitions to tell by. */
  notBase: v.optional(v.string()),
  /** Words that fit a pattern's letters but not its lesson, or do not suit a class. */
  except: v.string(),
});

export type Patterns = v.InferOutput<typeof patternsSchema>;

export interface Candidate {
  readonly written: string;
  readonly isInflected: boolean;
}

export function readPatterns(language: string): Patterns {
  const path = join(LANGUAGES_DIR, language, "review", "spelling_patterns.json");
  if (!existsSync(path)) throw new Error(`Ready-made lists need their patterns, in ${path}`);
  return v.parse(patternsSchema, JSON.parse(Deno.readTextFileSync(path)));
}

/** A language's lists as they are committed. It may have none. */
export function readReadyLists(language: string): ReadyList[] {
  const path = join(LANGUAGES_DIR, language, READY_LISTS_FILE);
  return existsSync(path) ? parseReadyLists(Deno.readTextFileSync(path)) : [];
}

/** `candidates` come best first. Throws if a pattern fits too few of them to make a list. */
export function makeReadyLists(patterns: Patterns, candidates: readonly Candidate[]): ReadyList[] {
  const except = new Set(patterns.except.split(" "));
  const listsOf = (groups: Patterns["groups"], areInflected: boolean): ReadyList[] => {
    const pool = candidates
      .filter(({ written, isInflected }) => isInflected === areInflected && !except.has(written))
      .map(({ written }) => written);
    return Object.entries(groups).flatMap(([group, lists]) =>
      Object.entries(lists).map(([name, pattern]) => {
        const words = pickWords(pool, new RegExp(pattern, "u"));
        if (words.length >= MIN_WORDS) return { id: `${group}: ${name}`, group, name, words };
        throw new Error(`"${name}" fits fewer than ${MIN_WORDS} words: ${words.join(" ")}`);
      })
    );
  };
  return [...listsOf(patterns.groups, false), ...listsOf(patterns.forms, true)];
}

/** The first words that fit, one of each family, and then the shortest first. */
function pickWords(pool: readonly string[], pattern: RegExp): string[] {
  const picked: string[] = [];
  for (const word of pool) {
    if (picked.length === MAX_WORDS) break;
    if (pattern.test(word.toLowerCase()) && !picked.some((other) => areKin(word, other))) {
      picked.push(word);
    }
  }
  return picked.sort((a, b) => a.length - b.length);
}

function areKin(a: string, b: string): boolean {
  const length = Math.min(STEM_LENGTH, Math.max(a.length, b.length) - 1);
  return length > 3 && a.toLowerCase().startsWith(b.toLowerCase().slice(0, length));
}
