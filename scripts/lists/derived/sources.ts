/** The spelling lists that a language's words can come from. */
import { IterableHunspellReader } from "hunspell-reader";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import * as v from "valibot";

/** A file that one of Debian's packages installs. */
const PINNED = { debian: v.string(), path: v.string(), sha256: v.string() };

/** Flags whose affix makes another word, such as -ción, and not a form of the same one. */
const DERIVING = v.optional(v.string(), "");

const LIST = v.union([
  /** An npm package with index.aff and index.dic, which deno.json pins. */
  v.object({ format: v.literal("hunspell"), package: v.string(), derivingFlags: DERIVING }),
  /** `path` is the .dic file, which has its .aff beside it. */
  v.object({ format: v.literal("hunspell"), ...PINNED, derivingFlags: DERIVING }),
  /** A word list of the game Tanglet. */
  v.object({ format: v.literal("tanglet"), ...PINNED }),
]);

export const SOURCE = v.intersect([
  LIST,
  v.object({ supplements: v.optional(v.array(LIST), []), maxUnseenLength: v.optional(v.number()) }),
]);

type List = v.InferOutput<typeof LIST>;
type PinnedFile = v.InferOutput<v.ObjectSchema<typeof PINNED, undefined>>;

/** A lemma and its forms, as they are written. A source that knows no grammar gives one form. */
export type Entry = readonly [lemma: string, forms: readonly string[]];

/** Every word of `source`, but for names, symbols and words with punctuation. */
export async function readSource(source: List): Promise<Entry[]> {
  if (source.format === "tanglet") return readTanglet(checked(source));
  const path = "package" in source
    ? fileURLToPath(new URL("index.dic", import.meta.resolve(source.package)))
    : checked(source);
  return await readHunspell(path, [...source.derivingFlags]);
}

function checked({ debian, path, sha256 }: PinnedFile): string {
  if (!existsSync(path)) throw new Error(`${path} is missing. Install Debian's ${debian}.`);
  if (createHash("sha256").update(Deno.readFileSync(path)).digest("hex") !== sha256) {
    throw new Error(`${path} is not the version of ${debian} that language.json pins`);
  }
  return path;
}

async function readHunspell(path: string, deriving: readonly string[]): Promise<Entry[]> {
  const reader = await IterableHunspellReader.createFromFiles(path.replace(/dic$/, "aff"), path);

  /** Hunspell gives names a capital, and flags symbols such as kg as keeping their case. */
  const expand = (stem: string, flags: string): string[] =>
    reader.aff.applyRulesToDicEntry(`${stem}/${flags}`)
      .filter(({ flags }) => !flags.isKeepCase && !flags.isForbiddenWord && !flags.isNeedAffix)
      .map(({ word }) => word)
      .filter((word) => /^\p{Ll}+$/u.test(word));

  return reader.dic.flatMap((line): Entry[] => {
    const [stem = "", flags = ""] = line.replace(/\s.*/, "").split("/");
    const inflecting = [...flags].filter((flag) => !deriving.includes(flag)).join("");
    const own = expand(stem, inflecting);
    if (inflecting === flags) return [[stem, own]];
    const beyond = (more: string) => expand(stem, more).filter((word) => !own.includes(word));
    const derived = deriving.filter((flag) => flags.includes(flag)).flatMap((flag): Entry[] => {
      const [lemma] = beyond(flag).sort((a, b) => a.length - b.length);
      return lemma === undefined ? [] : [[lemma, beyond(flag + inflecting)]];
    });
    // A word with two such affixes belongs to neither's lemma.
    const placed = new Set(derived.flatMap(([, forms]) => forms));
    const rest = beyond(flags).filter((word) => !placed.has(word));
    return [[stem, own], ...derived, ...rest.map((word): Entry => [word, [word]])];
  });
}

/** A line is a key in capitals, then its spellings unless the only one is the key in lower case. */
function readTanglet(path: string): Entry[] {
  const words = gunzipSync(Deno.readFileSync(path)).toString().split("\n").flatMap((line) => {
    const [key = "", ...spellings] = line.split(" ");
    return spellings.length > 0 ? spellings : [key.toLowerCase()];
  });
  return words.filter((word) => /^\p{L}\p{Ll}+$/u.test(word)).map((word) => [word, [word]]);
}
