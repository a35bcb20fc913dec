import { resolve } from "node:path";
import {
  type Dictionary,
  DictionaryError,
  openDictionary,
  openEngine,
  TIERS,
} from "../../wasm/mod.ts";
import { runStep } from "../build/cache.ts";
import { buildDictionary } from "../build/dictionary.ts";
import { engineStep } from "../build/engine.ts";
import type { Flags } from "./command.ts";

const FILE_FAULTS = [
  [Deno.errors.NotFound, "there is no such file or folder"],
  [Deno.errors.IsADirectory, "it is a folder"],
  [Deno.errors.PermissionDenied, "permission is denied"],
] as const;

/** A task runs in the project's root, so a relative path is taken from where the user was. */
export function userPath(path: string): string {
  return resolve(Deno.env.get("INIT_CWD") ?? ".", path);
}

/** Does something to a user's file, and words the usual failures plainly. */
export function withFile<T>(verb: "read" | "write", path: string, use: (full: string) => T): T {
  try {
    return use(userPath(path));
  } catch (cause) {
    const fault = FILE_FAULTS.find(([kind]) => cause instanceof kind);
    throw fault ? new Error(`Cannot ${verb} ${path}: ${fault[1]}.`, { cause }) : cause;
  }
}

async function openEnglish(): Promise<Dictionary> {
  await buildDictionary();
  return openDictionary();
}

async function openCompiled(path: string): Promise<Dictionary> {
  const file = withFile("read", path, Deno.readFileSync);
  await runStep(engineStep);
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
