import { withoutAccents } from "../../game/formats/word_list/mod.ts";
import { A_TO_Z } from "../../wasm/alphabet.ts";
import { MAX_UNFOLDED_LENGTH } from "../../wasm/limits.ts";
import {
  ALL_TIERS,
  type Dictionary,
  DictionaryError,
  openDictionary,
  openEngine,
} from "../../wasm/mod.ts";
import { type Flags, wholeNumber } from "./command.ts";
import { readBytes, sizeLimit } from "./input.ts";
import { prepare } from "./prepare.ts";

/** The flags that choose the words. */
export const CHOICE = ["dictionary", "language", "edition", "tier"] as const;

/** More than the largest graph that the engine can hold would take. */
const MAX_FILE_MEGABYTES = 256;
const HOW_TO_MAKE = "Make one with `words compile`.";

async function openBuiltIn({ language, edition }: Flags): Promise<Dictionary> {
  await prepare("dictionary");
  return openDictionary({
    language,
    edition: edition === undefined ? undefined : wholeNumber("--edition", edition, 1, 9999),
  });
}

async function openCompiled(path: string): Promise<Dictionary> {
  const file = readBytes(
    path,
    sizeLimit(MAX_FILE_MEGABYTES, path, `It is not a compiled dictionary. ${HOW_TO_MAKE}`),
  );
  await prepare("engine");
  try {
    return (await openEngine()).open(file);
  } catch (cause) {
    if (!(cause instanceof DictionaryError)) throw cause;
    const hint = cause.code === "not-a-dictionary" ? ` ${HOW_TO_MAKE}` : "";
    throw new Error(`${path}: ${cause.message}${hint}`, { cause });
  }
}

/** The words that the flags of `CHOICE` ask for. */
export async function chosenDictionary(flags: Flags): Promise<Dictionary> {
  const tier = ALL_TIERS.find((name) => name === (flags.tier ?? "accepted"));
  if (!tier) throw new Error(`--tier must be one of ${ALL_TIERS.join(", ")}, not "${flags.tier}".`);
  const { dictionary: path } = flags;
  if (path !== undefined && (flags.language ?? flags.edition) !== undefined) {
    throw new Error(
      "--language and --edition choose a built-in dictionary. Leave out --dictionary.",
    );
  }
  return (await (path === undefined ? openBuiltIn(flags) : openCompiled(path))).tier(tier);
}

/** `text` as the dictionary folds it. For plain a to z, accents are dropped too, as `compile` does. */
export function folded(dictionary: Dictionary, text: string): string {
  const isPlain = dictionary.alphabet === A_TO_Z && !dictionary.foldAccents;
  return isPlain && text.length <= MAX_UNFOLDED_LENGTH
    ? withoutAccents(text)
    : dictionary.fold(text);
}

/** `folded`, but refusing any character that is neither a letter nor among `signs`. */
export function foldedLetters(
  dictionary: Dictionary,
  name: string,
  text: string,
  signs = "",
): string {
  const letters = folded(dictionary, text);
  const stray = [...letters].find((one) => !`${dictionary.alphabet}${signs}`.includes(one));
  if (stray === undefined) return letters;
  const alphabet = dictionary.alphabet === A_TO_Z ? "a to z" : `the letters ${dictionary.alphabet}`;
  throw new Error(`${name} may hold ${alphabet}${signs && ` and ${signs}`} only, not "${stray}".`);
}
