import { compileGraph } from "./compile.ts";
import { createDictionary } from "./dictionary.ts";
import { readFile } from "./file.ts";
import { compileModule } from "./instance.ts";
import { INNER_TIERS, KEEP_ALL, markWords } from "./tiers.ts";
import type { Dictionary, Engine, TierLists } from "./types.ts";

/** Loads the engine from the bytes of engine.wasm. It runs in browsers, workers and Deno alike. */
export async function loadEngine(wasmBytes: Uint8Array | ArrayBuffer): Promise<Engine> {
  return engineOf(await compileModule(wasmBytes));
}

/** The engine of a module that is compiled already. */
export function engineOf(module: WebAssembly.Module): Engine {
  function compile(words: Iterable<string>, tiers?: TierLists): Dictionary {
    const graph = compileGraph(module, words);
    const plain = createDictionary(module, { graph, marks: INNER_TIERS.map(() => KEEP_ALL) });
    if (!tiers) return plain;

    let outer = plain.words();
    const marks = INNER_TIERS.map((tier) => {
      const inner = compile(tiers[tier]).words();
      const marked = markWords(outer, inner, tier);
      outer = inner;
      return marked;
    });
    return createDictionary(module, { graph, marks });
  }

  return { compile, open: (file) => createDictionary(module, readFile(module, file)) };
}
