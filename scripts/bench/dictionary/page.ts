// What runs inside the browser: browser.ts bundles this file and calls it.

import { compileModule } from "../../../wasm/instance.ts";
import type { Figures } from "../suite.ts";
import { gatherField } from "./field.ts";
import { LOOKUP_CASES } from "./lookups.ts";

export interface Job {
  readonly wasm: Uint8Array;
  /** The `List`, as JSON, which is far quicker to send. */
  readonly list: string;
}

/** The figures of each case, by its name. */
export async function runLookups({ wasm, list }: Job): Promise<Record<string, Figures>> {
  const field = gatherField(await compileModule(wasm), JSON.parse(list));
  const figures: Record<string, Figures> = {};
  for (const lookup of LOOKUP_CASES) figures[lookup.name] = await lookup.run(field);
  return figures;
}
