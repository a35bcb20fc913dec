/**
 * Letter Rain's dictionary, and the main export of its npm package. To import it from a checkout,
 * run `deno task build` once, and give the program `--allow-read`.
 * docs/dictionary.md has more examples, the limits and the file format.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { compileDictionary, openDictionary } from "./mod.ts";
 *
 * const english = await openDictionary();
 * assert.ok(english.has("Moonlight"));
 * assert.equal(english.tier("common").longestFrom("vrire"), "river");
 *
 * const pets = await compileDictionary(["dog", "cat", "rat"]);
 * assert.deepEqual(pets.wordsFrom("ta?"), ["cat", "rat"]);
 * ```
 *
 * @module
 */

import { dictionaryFiles } from "./built.ts";
import { openEngine } from "./own_words.ts";
import type { Dictionary } from "./types.ts";

export * from "./own_words.ts";

export interface OpenOptions {
  /** The language's code, such as "fr". By default, "en". */
  readonly language?: string;
  /** Editions are numbered from 1 within a language, and never change. By default, the latest. */
  readonly edition?: number;
}

/** A built-in dictionary. One that does not exist is a `RangeError`, which names those that do. */
export async function openDictionary(options: OpenOptions = {}): Promise<Dictionary> {
  if (typeof options !== "object") {
    throw new TypeError(`Expected options, such as { language: "fr" }, but got ${typeof options}.`);
  }
  const { language = "en", edition } = options;
  const names = await dictionaryFiles.list();
  const built = names.flatMap(describe).sort((a, b) => a.edition - b.edition);
  const editions = built.filter((file) => file.language === language);
  if (editions.length === 0) {
    const languages = [...new Set(built.map((file) => file.language))].sort().join(", ");
    throw new RangeError(`There is no language "${language}". Built languages: ${languages}.`);
  }
  // Compared as text, since an edition often comes from a flag or an address.
  const chosen = editions.findLast((file) =>
    edition === undefined || String(file.edition) === String(edition)
  );
  if (!chosen) {
    const numbers = editions.map((file) => file.edition).join(", ");
    throw new RangeError(`There is no edition ${edition}. Built editions: ${numbers}.`);
  }
  const readBeside = (ending: string) => {
    const name = chosen.name.replace(/dawg$/, ending);
    return names.includes(name) ? dictionaryFiles.read(name) : undefined;
  };
  const [engine, bytes, commonest, spellings] = await Promise.all([
    openEngine(),
    dictionaryFiles.read(chosen.name),
    readBeside("commonest.txt"),
    readBeside("spellings.dawg"),
  ]);
  let written: Dictionary | undefined;
  return engine.open(bytes, {
    language,
    commonest: commonest && new TextDecoder().decode(commonest).split("\n"),
    openSpellings: spellings && (() => written ??= engine.open(spellings)),
  });
}

/** The dictionary in a built file, or nothing if the file holds something else. */
function describe(name: string): { name: string; language: string; edition: number }[] {
  const [, code, edition] = /^([a-z]+)-(\d+)\.dawg$/.exec(name) ?? [];
  if (!code) return [];
  return [{ name, language: code === "english" ? "en" : code, edition: Number(edition) }];
}
