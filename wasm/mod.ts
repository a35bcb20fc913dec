/**
 * Letter Rain's dictionary, for Deno programs. Run `deno task build` once, and give the program
 * `--allow-read`. docs/dictionary.md has more examples, the limits and the file format.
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

import { loadEngine } from "./engine.ts";
import type { CompileOptions, Dictionary, Engine } from "./types.ts";

export { loadEngine };
export { DictionaryError, type DictionaryErrorCode } from "./errors.ts";
export { MAX_ALPHABET, MOST_LETTERS, MOST_WORDS } from "./limits.ts";
export * from "./types.ts";

const BUILD_FOLDER = new URL("../.build/", import.meta.url);

let engine: Engine | undefined;

/** The built engine, whose `compile` and `open` need no `await`. It is loaded once. */
export async function openEngine(): Promise<Engine> {
  return engine ??= await loadEngine(await built(Deno.readFile, "engine/engine.wasm"));
}

/** The English dictionary: the latest edition of the word lists, or the one named. */
export async function openDictionary(options: { edition?: number } = {}): Promise<Dictionary> {
  const editions = await built(editionsIn, "dictionary/");
  const { edition = Math.max(...editions) } = options;
  if (!editions.includes(edition)) {
    throw new RangeError(`There is no edition ${edition}. Built editions: ${editions.join(", ")}.`);
  }
  return openDictionaryFile(new URL(`dictionary/english-${edition}.dawg`, BUILD_FOLDER));
}

/** Compiles words in any order and case, with repeats. The alphabet is a to z unless one is given. */
export async function compileDictionary(
  words: Iterable<string>,
  options?: CompileOptions,
): Promise<Dictionary> {
  return (await openEngine()).compile(words, options);
}

/** Opens a file that `deno task words compile` or `toBytes()` made. */
export async function openDictionaryFile(path: string | URL): Promise<Dictionary> {
  return (await openEngine()).open(await Deno.readFile(path));
}

async function editionsIn(folder: URL): Promise<number[]> {
  const entries = await Array.fromAsync(Deno.readDir(folder));
  return entries.flatMap(({ name }) => name.match(/(?<=^english-)\d+(?=\.dawg$)/) ?? [])
    .map(Number).sort((a, b) => a - b);
}

/** Reads something that the build makes, and says how to make it if it is missing. */
async function built<T>(read: (url: URL) => Promise<T>, path: string): Promise<T> {
  try {
    return await read(new URL(path, BUILD_FOLDER));
  } catch (cause) {
    if (!(cause instanceof Deno.errors.NotFound)) throw cause;
    throw new Error(`.build/${path} is missing. Run \`deno task build\` first.`, { cause });
  }
}
