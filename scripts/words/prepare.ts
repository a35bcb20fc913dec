import { runStep } from "../build/cache.ts";
import { buildDictionary } from "../build/dictionary.ts";
import { engineStep } from "../build/engine.ts";

/** Builds a part, if it is stale. The npm package comes built, and leaves this module out. */
export async function prepare(part: "engine" | "dictionary" | "definitions"): Promise<void> {
  if (part === "engine") await runStep(engineStep);
  else if (part === "dictionary") await buildDictionary();
  // It brings WordNet with it, which the other commands need not wait for.
  else await runStep((await import("../build/definitions.ts")).definitionsStep);
}
