/** English definitions. In the npm package this is `letter-rain/definitions`. */
import { type Definition, lookUp, parseShard, shardName } from "../game/formats/definitions.ts";
import { definitionsFiles } from "../wasm/built.ts";

export type { Definition };

/** A short definition of an English word in any letter case, or `undefined` if there is none. */
export async function define(word: string): Promise<Definition | undefined> {
  const name = shardName(word);
  if (!name) return undefined;
  return lookUp(parseShard(new TextDecoder().decode(await definitionsFiles.read(name))), word);
}
