/** The spelling lists that a language's words can come from. */
import { IterableHunspellReader } from "hunspell-reader";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import * as v from "valibot";

const FORMAT = v.variant("format", [
  /** An npm package with index.aff and index.dic, which deno.json pins. */
  v.object({ format: v.literal("hunspell"), package: v.string() }),
  /** A word list of the game Tanglet, from Debian's tanglet-data. */
  v.object({ format: v.literal("tanglet"), path: v.string(), sha256: v.string() }),
]);

export const SOURCE = v.intersect([FORMAT, v.object({ maxUnseenLength: v.optional(v.number()) })]);

export type Source = v.InferOutput<typeof SOURCE>;

/** Every word of `source` as it is written, but for names, symbols and words with punctuation. */
export async function readSource(source: Source): Promise<Set<string>> {
  return source.format === "hunspell"
    ? await readHunspell(source.package)
    : readTanglet(source.path, source.sha256);
}

/** Hunspell gives names a capital, and flags symbols such as kg as keeping their case. */
async function readHunspell(name: string): Promise<Set<string>> {
  const file = (path: string) => fileURLToPath(new URL(path, import.meta.resolve(name)));
  const reader = await IterableHunspellReader.createFromFiles(file("index.aff"), file("index.dic"));
  const words = new Set<string>();
  for (const { word, flags } of reader.seqAffWords()) {
    const isWord = !flags.isKeepCase && !flags.isForbiddenWord && !flags.isNeedAffix;
    if (isWord && /^\p{Ll}+$/u.test(word)) words.add(word);
  }
  return words;
}

/** A line is a key in capitals, then its spellings unless the only one is the key in lower case. */
function readTanglet(path: string, sha256: string): Set<string> {
  if (!existsSync(path)) throw new Error(`${path} is missing. Install Debian's tanglet-data.`);
  const bytes = Deno.readFileSync(path);
  if (createHash("sha256").update(bytes).digest("hex") !== sha256) {
    throw new Error(`${path} is not the version that language.json pins`);
  }
  const words = gunzipSync(bytes).toString().split("\n").flatMap((line) => {
    const [key = "", ...spellings] = line.split(" ");
    return spellings.length > 0 ? spellings : [key.toLowerCase()];
  });
  return new Set(words.filter((word) => /^\p{L}\p{Ll}+$/u.test(word)));
}
