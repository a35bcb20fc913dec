import { type Alphabet, createAlphabet, DEFAULT_ALPHABET } from "./alphabet.ts";
import { asBytes } from "./arguments.ts";
import { checkCombiningMarks } from "./combining_marks.ts";
import { compileGraph } from "./compile.ts";
import { createDictionary } from "./dictionary.ts";
import { readFile } from "./file.ts";
import { compileModule, type Graph } from "./instance.ts";
import { INNER_TIERS, KEEP_ALL, NO_TIERS, withTiers } from "./tiers.ts";
import type { CompileOptions, Dictionary, Engine, Usage } from "./types.ts";
import { markWords } from "./write_file.ts";

/** Loads the engine from the bytes of engine.wasm. It runs in browsers, workers and Deno alike. */
export async function loadEngine(wasmBytes: Uint8Array | ArrayBuffer): Promise<Engine> {
  return engineOf(await compileModule(wasmBytes));
}

/** The engine of a module that is compiled already. */
export function engineOf(module: WebAssembly.Module): Engine {
  function untiered(words: Iterable<string>, alphabet: Alphabet): [Dictionary, Graph] {
    const graph = compileGraph(module, words, alphabet);
    return [withTiers(module, { graph, marks: NO_TIERS }, createDictionary), graph];
  }

  function compile(words: Iterable<string>, given?: CompileOptions): Dictionary {
    const options = given ?? {};
    const isDefault = options.alphabet === undefined && !options.foldAccents;
    const alphabet = isDefault ? DEFAULT_ALPHABET : createAlphabet(options);
    const [plain, graph] = untiered(words, alphabet);
    if (!INNER_TIERS.some((tier) => options[tier])) return plain;

    let outer = plain.words();
    const marks = INNER_TIERS.map((tier) => {
      const list = options[tier];
      if (!list) return KEEP_ALL;
      const inner = untiered(list, alphabet)[0].words();
      const marked = markWords(outer, inner, tier);
      outer = inner;
      return marked;
    });
    return withTiers(module, { graph, marks }, createDictionary);
  }

  function open(file: Uint8Array | ArrayBuffer, usage?: Usage): Dictionary {
    const contents = readFile(module, asBytes(file));
    checkCombiningMarks(contents.graph);
    return withTiers(module, contents, (parts) => createDictionary(parts, usage));
  }

  return { compile, open };
}
