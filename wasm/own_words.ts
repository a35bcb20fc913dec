/** All of the library but the built-in dictionaries. In the npm package it is `letter-rain/engine`. */
import { engineFiles } from "./built.ts";
import { loadEngine } from "./engine.ts";
import { readFile } from "./read_file.ts";
import type { CompileOptions, Dictionary, Engine } from "./types.ts";

export { loadEngine };
export { DictionaryError, type DictionaryErrorCode } from "./errors.ts";
export { MAX_ALPHABET, MAX_LENGTH, MAX_WORDS } from "./limits.ts";
export * from "./types.ts";

let engine: Engine | undefined;

/** The built engine, whose `compile` and `open` need no `await`. It is loaded once. */
export async function openEngine(): Promise<Engine> {
  return engine ??= await loadEngine(await engineFiles.read("engine.wasm"));
}

/** Compiles words in any order and case, with repeats. The alphabet is a to z unless one is given. */
export async function compileDictionary(
  words: Iterable<string>,
  options?: CompileOptions,
): Promise<Dictionary> {
  return (await openEngine()).compile(words, options);
}

/** Opens a file that `words compile` or `toBytes()` made. In a browser, `path` is its address. */
export async function openDictionaryFile(path: string | URL): Promise<Dictionary> {
  return (await openEngine()).open(await readFile(path));
}
