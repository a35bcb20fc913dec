import type { Definition } from "../../../formats/definitions.ts";
import { fetchAsset } from "../assets.ts";

/** A word's definition, if it has one. The browser's cache keeps the shards. */
export async function define(word: string, language: string): Promise<Definition | undefined> {
  // The rules for clues are no part of a first visit's download.
  const { lookUp, parseShard, shardName } = await import("../../../formats/definitions.ts");
  const shard = shardName(word, language);
  if (!shard) return undefined;
  const response = await fetchAsset("definitions", shard);
  return lookUp(parseShard(await response.text()), word, language);
}
