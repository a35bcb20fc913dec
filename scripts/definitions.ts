/** English definitions. In the npm package this is `letter-rain/definitions`. */
import { lookUp, parseShard, shardName } from "../game/formats/definitions.ts";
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

/** A short definition of an English word in any letter case, or `undefined` if there is none. */
export async function define(word: string): Promise<Definition | undefined> {
  const name = shardName(word);
  if (!name) return undefined;
  return lookUp(parseShard(new TextDecoder().decode(await definitionsFiles.read(name))), word);
}
