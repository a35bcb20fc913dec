/** The part of the engine that a game needs. engine.ts has the whole. */
import { createAlphabet } from "./alphabet.ts";
import { asBytes, asLimit, asPosition, asRandom, asText } from "./arguments.ts";
import { compileGraph } from "./compile.ts";
import { ENDS_WORD, followFolded, NEEDS_FOLDING, WasmCursor } from "./cursor.ts";
import { readFile } from "./file.ts";
import { compileModule } from "./instance.ts";
import { rackSearches } from "./racks.ts";
import { NO_TIERS, type Parts, withTiers } from "./tiers.ts";
import type { CoreDictionary, CoreEngine, SearchOptions, Tier } from "./types.ts";

/** Loads the core from the bytes of core.wasm. */
export async function loadCore(wasmBytes: Uint8Array | ArrayBuffer): Promise<CoreEngine> {
  const module = await compileModule(wasmBytes);
  const aToZ = createAlphabet();
  return {
    compile(words, options) {
      const graph = compileGraph(module, words, createAlphabet(options));
      return withTiers<CoreDictionary>(module, { graph, marks: NO_TIERS }, createCore);
    },
    open: (file) =>
      withTiers<CoreDictionary>(module, readFile(module, asBytes(file), aToZ), createCore),
  };
}

/**
 * A dictionary in a Wasm instance of its own. It is made of closures, not a class, because the JIT
 * then knows which Wasm function each one calls, and saves a sixth of a lookup.
 */
export function createCore<D>(
  { instance, graph, tier }: Parts<D>,
): Omit<CoreDictionary, "tier"> & { tier(name: Tier): D } {
  const wasm = instance.exports;
  const { find, findAscii, sampleLetter } = wasm;
  const { alphabet, words: size } = graph;

  function edgeOfAny(text: string): number {
    const edge = find(asText(text));
    return edge === NEEDS_FOLDING ? followFolded(instance, wasm.firstEdge(), text) : edge;
  }

  const edgeOf = alphabet.isAscii ? (text: string) => findAscii(asText(text)) : edgeOfAny;

  function completions(prefix: string, options?: SearchOptions): string[] {
    const limit = asLimit(options);
    const length = instance.writeQuery(asText(prefix));
    if (length >= 0) wasm.listCompletions(length, limit);
    return instance.takeFound();
  }

  return {
    size,
    alphabet: alphabet.letters.join(""),
    foldAccents: alphabet.foldAccents,
    fold: (text) => alphabet.fold(asText(text)),
    has: (word) => (edgeOf(word) & ENDS_WORD) !== 0,
    hasPrefix: (text) => edgeOf(text) !== 0 && size > 0,
    cursor: () => new WasmCursor(instance, wasm.firstEdge()),
    words: () => completions(""),
    completions,
    ...rackSearches(instance),
    sampleLetter: (position, random) =>
      alphabet.letters[sampleLetter(asPosition(position), asRandom(random)) - 1] ?? "",
    tier,
    stats: () => ({
      words: size,
      nodes: graph.nodes,
      edges: graph.edges,
      memoryBytes: wasm.memory.buffer.byteLength,
    }),
  };
}
