import { join } from "node:path";
import wordListPath from "word-list";
import { runStep } from "../../build/cache.ts";
import { engineStep } from "../../build/engine.ts";
import { readList } from "../../words/read_list.ts";
import type { Options } from "../suite.ts";

export async function engineBytes(): Promise<Uint8Array> {
  return Deno.readFileSync(join(await runStep(engineStep), "engine.wasm"));
}

let text: string | undefined;

/** The words to measure, sorted and without repeats, as text with a word a line. */
export function wordsText({ wordsFile }: Options): string {
  text ??= [
    ...new Set(
      wordsFile ? readList(wordsFile).words : Deno.readTextFileSync(wordListPath).split("\n"),
    ),
  ].sort().join("\n");
  return text;
}
