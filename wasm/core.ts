/** The part of the engine that a game needs. engine.ts has the whole. */
import { createAlphabet } from "./alphabet.ts";
import { asBytes, asLimit, asPosition, asRandom, asText } from "./arguments.ts";
import { compileGraph } from "./compile.ts";
import { readFile } from "./file.ts";
import { compileModule, type Instance } from "./instance.ts";
import { MAX_ALPHABET, MAX_UNFOLDED_LENGTH } from "./limits.ts";
import { rackSearches } from "./racks.ts";
import { NO_TIERS, type Parts, withTiers } from "./tiers.ts";
import type { CoreDictionary, CoreEngine, Cursor, SearchOptions, Tier } from "./types.ts";

/** The bit of an edge that assembly/edge.ts names so. */
export const ENDS_WORD = 64;
/** What assembly/lookup.ts gives in place of an edge, for text that it cannot fold. */
const NEEDS_FOLDING = 128;

/** The edge that `text` leads to from `edge` once it is folded, or 0. */
function followFolded({ alphabet, exports }: Instance, edge: number, text: string): number {
  if (text.length > MAX_UNFOLDED_LENGTH) return 0;
  return alphabet.numbersOf(text).reduce((at, letter) => letter && exports.step(at, letter), edge);
}

class WasmCursor implements Cursor {
  readonly #instance: Instance;
  readonly #edge: number;

  constructor(instance: Instance, edge: number) {
    this.#instance = instance;
    this.#edge = edge;
  }

  get isWord(): boolean {
    return (this.#edge & ENDS_WORD) !== 0;
  }

  get next(): string {
    const { alphabet, exports } = this.#instance;
    let letters = "";
    for (let letter = 0; (letter = exports.nextLetter(this.#edge, letter)) <= MAX_ALPHABET;) {
      letters += alphabet.letters[letter - 1];
    }
    return letters;
  }

  step(letters: string): Cursor | undefined {
    let edge = this.#instance.exports.follow(this.#edge, asText(letters));
    if (edge === NEEDS_FOLDING) edge = followFolded(this.#instance, this.#edge, letters);
    return edge === 0 ? undefined : new WasmCursor(this.#instance, edge);
  }
}

/** Loads the core from the bytes of core.wasm. */
export async function loadCore(wasmBytes: Uint8Array | ArrayBuffer): Promise<CoreEngine> {
  const module = await compileModule(wasmBytes);
  return {
    compile(words, options) {
      const graph = compileGraph(module, words, createAlphabet(options));
      return withTiers<CoreDictionary>(module, { graph, marks: NO_TIERS }, createCore);
    },
    open: (file) => withTiers<CoreDictionary>(module, readFile(module, asBytes(file)), createCore),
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
