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
import { type Answer, type Command, type Flags, wholeNumber } from "./command.ts";
import { readBytes } from "./input.ts";
import { prepare } from "./prepare.ts";

/** More than the largest graph that the engine can hold would take. */
const MAX_FILE_MEGABYTES = 256;
const HOW_TO_MAKE = "Make one with `words compile`.";

export async function openBuiltIn({ language, edition }: Flags): Promise<Dictionary> {
  const number = edition === undefined ? undefined : wholeNumber("--edition", edition, 1, 9999);
  await prepare("dictionary");
  return openDictionary({ language, edition: number });
}

async function openCompiled(path: string): Promise<Dictionary> {
  const advice = `It is not a compiled dictionary. ${HOW_TO_MAKE}`;
  const file = readBytes(path, MAX_FILE_MEGABYTES, advice);
  await prepare("engine");
  try {
    return (await openEngine()).open(file);
  } catch (cause) {
    if (!(cause instanceof DictionaryError)) throw cause;
    const hint = cause.code === "not-a-dictionary" ? ` ${HOW_TO_MAKE}` : "";
    throw new Error(`${path}: ${cause.message}${hint}`, { cause });
  }
}

async function chosenDictionary(flags: Flags): Promise<Dictionary> {
  const tier = ALL_TIERS.find((name) => name === (flags.tier ?? "accepted"));
  if (!tier) throw new Error(`--tier must be one of ${ALL_TIERS.join(", ")}, not "${flags.tier}".`);
  const { dictionary: path } = flags;
  if (path !== undefined && (flags.language ?? flags.edition) !== undefined) {
    throw new Error("--language and --edition choose built-in words. Leave out --dictionary.");
  }
  return (await (path === undefined ? openBuiltIn(flags) : openCompiled(path))).tier(tier);
}

/** What a question is asked with. `operand` is the first of `operands`. */
export interface Asked {
  readonly words: Dictionary;
  readonly operand: string;
  readonly operands: readonly string[];
  readonly flags: Flags;
}

/** A command that asks the dictionary that the flags choose. */
export function question(
  usage: string,
  about: string,
  ownFlags: Command["flags"],
  answer: (asked: Asked) => Answer | Promise<Answer>,
): Command {
  const run: Command["run"] = async (operands, flags) =>
    answer({ words: await chosenDictionary(flags), operand: operands[0] ?? "", operands, flags });
  return { usage, about, flags: ["dictionary", "language", "edition", "tier", ...ownFlags], run };
}

/** `text` as the dictionary folds it. For plain a to z, accents are dropped too, as `compile` does. */
export function folded(dictionary: Dictionary, text: string): string {
  const isPlain = dictionary.alphabet === A_TO_Z && !dictionary.foldAccents;
  return isPlain && text.length <= MAX_UNFOLDED_LENGTH
    ? withoutAccents(text)
    : dictionary.fold(text);
}

/** `folded`, but refusing any character that is neither a letter nor among `signs`. */
export function asLetters(dictionary: Dictionary, name: string, text = "", signs = ""): string {
  const letters = folded(dictionary, text);
  const stray = [...letters].find((one) => !`${dictionary.alphabet}${signs}`.includes(one));
  if (stray === undefined) return letters;
  const alphabet = dictionary.alphabet === A_TO_Z ? "a to z" : `the letters ${dictionary.alphabet}`;
  throw new Error(`${name} may hold ${alphabet}${signs && ` and ${signs}`} only, not "${stray}".`);
}
