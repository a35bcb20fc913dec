import {
  type Dictionary,
  DictionaryError,
  openDictionary,
  openEngine,
  TIERS,
} from "../../wasm/mod.ts";
import { withFile } from "../files.ts";
import type { Flags } from "./command.ts";
import { prepare } from "./prepare.ts";

async function openEnglish(): Promise<Dictionary> {
  await prepare("dictionary");
  return openDictionary();
}

async function openCompiled(path: string): Promise<Dictionary> {
  const file = withFile("read", path, Deno.readFileSync);
  await prepare("engine");
  try {
    return (await openEngine()).open(file);
  } catch (cause) {
    if (!(cause instanceof DictionaryError)) throw cause;
    const hint = cause.code === "not-a-dictionary" ? " Make one with `words compile`." : "";
    throw new Error(`${path}: ${cause.message}${hint}`, { cause });
  }
}

/** The words that `--dictionary` and `--tier` ask for. */
export async function chosenDictionary(flags: Flags): Promise<Dictionary> {
  const tier = TIERS.find((name) => name === (flags.tier ?? "accepted"));
  if (!tier) throw new Error(`--tier must be one of ${TIERS.join(", ")}, not "${flags.tier}".`);
  const { dictionary: path } = flags;
  return (await (path === undefined ? openEnglish() : openCompiled(path))).tier(tier);
}
