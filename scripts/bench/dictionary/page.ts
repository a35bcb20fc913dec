// What runs inside the browser: browser.ts bundles this file and calls it.

import { compileModule } from "../../../wasm/instance.ts";
import type { Figures } from "../suite.ts";
import { gatherField } from "./field.ts";
import { LOOKUP_CASES } from "./lookups.ts";

export interface Job {
  readonly wasm: Uint8Array;
  readonly text: string;
}

/** The figures of each case, by its name. */
export async function runLookups({ wasm, text }: Job): Promise<Record<string, Figures>> {
  const field = gatherField(await compileModule(wasm), text.split("\n"));
  const figures: Record<string, Figures> = {};
  for (const lookup of LOOKUP_CASES) figures[lookup.name] = await lookup.run(field);
  return figures;
}
