import * as library from "../../wasm/spellings.ts";
import type { CoreDictionary } from "../../wasm/types.ts";
import { fold, type Language } from "../rules/language.ts";

export { compileSpellings } from "../../wasm/spellings.ts";

/** The ways to write the tiles of `word`. There is always one. */
export function spellingsIn(spellings: CoreDictionary, language: Language, word: string): string[] {
  return library.spellingsIn(spellings, (text) => fold(language, text), word);
}
