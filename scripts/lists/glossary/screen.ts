/** Keeps what is explicit or demeaning out of the definitions of a derived edition. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fold, type Language } from "../../../game/rules/language.ts";
import { openEngine } from "../../../wasm/mod.ts";
import type { Dictionary } from "../../../wasm/types.ts";
import { matcher } from "../derived/review.ts";
import { readAdult, readSlurs } from "../editions.ts";
import { LANGUAGES_DIR } from "../languages.ts";
import { splitWords } from "../word_file.ts";
import { DEFINITIONS_DIR } from "./files.ts";

export interface Screen {
  /** The language's newest edition. */
  readonly words: Dictionary;
  /** Whether `text` is free of rude words, adult words, slurs and the words in unfit.txt. */
  isFit(text: string): boolean;
}

export async function openScreen(language: Language): Promise<Screen> {
  const { code, edition } = language;
  const folder = join(LANGUAGES_DIR, code);
  const words = (await openEngine()).open(Deno.readFileSync(join(folder, `${edition}/words.dawg`)));
  const clean = words.tier("clean");
  const listed = new Set([...readSlurs(edition, folder), ...readAdult(edition, folder)]);
  const path = join(DEFINITIONS_DIR, code, "unfit.txt");
  const isUnfit = matcher(existsSync(path) ? splitWords(Deno.readTextFileSync(path)) : []);
  function isRefused(word: string): boolean {
    const tiles = fold(language, word);
    return isUnfit(word) || listed.has(tiles) || (words.has(tiles) && !clean.has(tiles));
  }
  return { words, isFit: (text) => !text.match(/\p{L}+/gu)?.some(isRefused) };
}
