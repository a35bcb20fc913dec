import { join } from "node:path";
import wordListPath from "word-list";
import { runStep } from "../../build/cache.ts";
import { engineStep } from "../../build/engine.ts";
import type { Options } from "../suite.ts";

export async function engineBytes(): Promise<Uint8Array> {
  return Deno.readFileSync(join(await runStep(engineStep), "engine.wasm"));
}

/** The words to measure, sorted and without repeats, as text with a word a line. */
export function wordsText({ wordsFile }: Options): string {
  const words = Deno.readTextFileSync(wordsFile ?? wordListPath).split("\n");
  return [...new Set(words)].sort().join("\n");
}
