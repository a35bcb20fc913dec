/** How often words are used, from the data files of wordfreq 3.1.1. */
import { decode } from "@msgpack/msgpack";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import * as v from "valibot";
import { listFiles } from "../files.ts";
import { userPath } from "../paths.ts";

const VERSION = "3.1.1";

/** A header, then a list of tokens for each hundredth of a power of ten, from the commonest down. */
const FILE = v.tupleWithRest(
  [v.object({ format: v.literal("cB"), version: v.literal(1) })],
  v.array(v.string()),
);

/**
 * A language's tokens, commonest first, each with the log of its uses in a billion words (the Zipf
 * scale): 7 for "the", and 3 for one in a million. They are case-folded, so ß is ss.
 */
export type Frequencies = ReadonlyMap<string, number>;

/** `folder` is any folder that wordfreq is installed under. */
export function readFrequencies(language: string, folder: string | undefined): Frequencies {
  const [, ...bands] = v.parse(FILE, decode(gunzipSync(Deno.readFileSync(find(language, folder)))));
  return new Map(
    bands.flatMap((tokens, band) => tokens.map((token) => [token, (900 - band) / 100])),
  );
}

function find(language: string, folder: string | undefined): string {
  const root = folder && userPath(folder);
  const marker = `wordfreq-${VERSION}.dist-info/METADATA`;
  const found = root && listFiles(root).find((path) => path.endsWith(marker));
  if (!root || !found) {
    throw new Error(
      `wordfreq ${VERSION} is ${folder ? `not in ${folder}` : "needed"}. Install it with ` +
        `\`micromamba create -p FOLDER -c conda-forge --no-deps wordfreq=${VERSION}\`, ` +
        "and pass --wordfreq FOLDER.",
    );
  }
  const data = join(root, found.slice(0, -marker.length), "wordfreq", "data");
  const path = ["large", "small"].map((size) => join(data, `${size}_${language}.msgpack.gz`))
    .find(existsSync);
  if (!path) throw new Error(`wordfreq has no frequencies for the language "${language}"`);
  return path;
}
