/** The folders in data/languages/, and the index by which the game knows them. */
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import type { Language } from "../../game/rules/language.ts";
import { MAX_ALPHABET } from "../../wasm/limits.ts";
import { readText } from "../files.ts";
import { fromRoot } from "../paths.ts";
import { editionNumbers } from "./editions.ts";
import { splitWords } from "./word_file.ts";

export const LANGUAGES_DIR: string = fromRoot("data", "languages");

/** Its capital must be one character too, since a tile shows it. */
const LETTERS = v.pipe(
  v.string(),
  v.regex(/^\p{Ll}+$/u, "Expected lower-case letters"),
  v.check((text) => text.toUpperCase().length === [...text].length, "A capital is not one letter"),
  v.check((text) => new Set(text).size === text.length, "A letter is there twice"),
);

const PERCENT = v.optional(v.pipe(v.number(), v.integer(), v.minValue(20), v.maxValue(500)), 100);

const SPEC = v.pipe(
  v.object({
    name: v.pipe(v.string(), v.nonEmpty()),
    alphabet: v.pipe(LETTERS, v.maxLength(MAX_ALPHABET)),
    vowels: LETTERS,
    /** The letters that are worth each number of points. */
    values: v.record(v.pipe(v.string(), v.regex(/^[1-9]\d?$/)), LETTERS),
    foldAccents: v.optional(v.boolean(), true),
    /** The letter that each key of a US keyboard stands in for. */
    keys: v.optional(v.record(v.pipe(v.string(), v.length(1)), v.pipe(LETTERS, v.length(1))), {}),
    targetPercent: v.optional(v.object({ easy: PERCENT, normal: PERCENT, hard: PERCENT }), {}),
    firstWord: v.pipe(v.string(), v.minLength(2), v.maxLength(4)),
    longWord: v.pipe(v.string(), v.length(5)),
    avoid: v.optional(v.string(), ""),
    source: v.optional(v.unknown()),
  }),
  v.check(
    ({ alphabet, values }) => sorted(Object.values(values).join("")) === sorted(alphabet),
    "Each letter of the alphabet needs one value",
  ),
  v.check(
    ({ alphabet, vowels, keys, firstWord, longWord }) =>
      [...vowels, ...Object.values(keys), ...firstWord, ...longWord].every((letter) =>
        alphabet.includes(letter)
      ),
    "The vowels, the keys' letters and the lessons' words must be in the alphabet",
  ),
);

function sorted(letters: string): string {
  return [...letters].sort().join("");
}

/** A language as its folder describes it. Its `edition` is 0 until one has been derived. */
export function readLanguage(code: string, root = LANGUAGES_DIR): Language & { source?: unknown } {
  const path = join(root, code, "language.json");
  if (!/^[a-z]{2,3}$/.test(code)) {
    throw new Error(`"${code}" is not a language's code, which is two or three small letters`);
  }
  if (!existsSync(path)) throw new Error(`There is no language "${code}": ${path} is missing`);
  const spec = v.safeParse(v.pipe(v.string(), v.parseJson(), SPEC), Deno.readTextFileSync(path));
  if (!spec.success) throw new Error(`${path}:\n${v.summarize(spec.issues)}`);
  const { name, ...rest } = spec.output;
  const { alphabet, values, keys, avoid } = rest;
  const valueOf = (letter: string) =>
    Number(Object.entries(values).find(([, letters]) => letters.includes(letter))?.[0]);
  return {
    code,
    name,
    edition: editionNumbers(join(root, code)).length,
    ...rest,
    values: [...alphabet].map(valueOf),
    keys: Object.entries(keys).map(([key, letter]) => ({ key, letter })),
    avoid: splitWords(avoid),
  };
}

/** The languages that have an edition, by their own names. */
export function readLanguages(): Language[] {
  return readdirSync(LANGUAGES_DIR, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => readLanguage(name))
    .filter(({ edition }) => edition > 0)
    .map(({ source: _, ...language }) => language)
    .sort((a, b) => a.name.localeCompare(b.name, "en"));
}

/** Brings index.json up to date. The rules import it, since they cannot look into a folder. */
export function indexLanguages(): Language[] {
  const languages = readLanguages();
  const path = join(LANGUAGES_DIR, "index.json");
  const text = `[\n${languages.map((language) => JSON.stringify(language)).join(",\n")}\n]\n`;
  if (readText(path) !== text) Deno.writeTextFileSync(path, text);
  return languages;
}
