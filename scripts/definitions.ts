/** Definitions. In the npm package this is `letter-rain/definitions`. */
import { lookUp, parseShard, shardName } from "../game/formats/definitions.ts";
import { DEFAULT_LANGUAGE, languageOf } from "../game/rules/language.ts";
import { definitionsFiles } from "../wasm/built.ts";

export interface Definition {
  /** "noun", "verb", "pronoun" and so on. */
  readonly partOfSpeech: string;
  /** The word that this one is a form of, and that the gloss explains: MOUSE for MICE. */
  readonly formOf: string | undefined;
  readonly gloss: string;
  /** A clue to the word that does not give its spelling away, if there is one. */
  readonly clue: string | undefined;
}

export interface DefineOptions {
  /** The word's language, which is its definition's too: "en" (the default), "fr", "es" or "de". */
  readonly language?: string;
}

/** A short definition of a word in any letter case, or `undefined` if there is none. */
export async function define(
  word: string,
  { language = DEFAULT_LANGUAGE }: DefineOptions = {},
): Promise<Definition | undefined> {
  const name = shardName(word, languageOf(language).code);
  if (!name) return undefined;
  const shard = parseShard(new TextDecoder().decode(await definitionsFiles.read(name)));
  return lookUp(shard, word, language);
}
