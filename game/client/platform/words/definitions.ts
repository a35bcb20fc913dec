import { type Definition, lookUp, parseShard, shardName } from "../../../formats/definitions.ts";
import { fetchAsset } from "../assets.ts";

/** A word's definition, if it has one. The browser's cache keeps the shards. */
export async function define(word: string): Promise<Definition | undefined> {
  const shard = shardName(word);
  if (!shard) return undefined;
  const response = await fetchAsset("definitions", shard);
  return lookUp(parseShard(await response.text()), word);
}
