// What runs inside the browser: browser.ts bundles this file and calls it.

import { compileModule } from "../../../wasm/instance.ts";
import type { Figures } from "../suite.ts";
import { gatherField } from "./field.ts";
import { LOOKUP_CASES } from "./lookups.ts";

export interface Job {
  readonly wasm: Uint8Array;
  readonly text: string;
  readonly name: string;
}

export async function runLookup({ wasm, text, name }: Job): Promise<Figures> {
  const lookup = LOOKUP_CASES.find((candidate) => candidate.name === name);
  if (!lookup) throw new Error(`There is no case "${name}".`);
  return lookup.run(gatherField(await compileModule(wasm), text.split("\n")));
}
