import type { Alphabet } from "./alphabet.ts";
import { Instance } from "./instance.ts";

/** A finished word graph, laid out as assembly/graph.ts describes. */
export interface Graph {
  readonly alphabet: Alphabet;
  /** A view into the memory of the instance that holds the graph, good until that next allocates. */
  slots(): Uint8Array;
  readonly slotCount: number;
  readonly root: number;
  readonly words: number;
  readonly nodes: number;
  readonly edges: number;
}

const SLOT_BYTES = 4;

/** The graph that `builder` has just laid out. */
export function builtGraph(builder: Instance, root: number, words: number): Graph {
  const { newSlots, slotCount, nodeCount, edgeCount } = builder.exports;
  const slots = () => builder.bytes(newSlots.value, slotCount() * SLOT_BYTES);
  return {
    alphabet: builder.alphabet,
    slots,
    slotCount: slotCount(),
    root,
    words,
    nodes: nodeCount.value,
    edges: edgeCount.value,
  };
}

/**
 * Copies `graph` into a new instance. Wasm memory never shrinks, so every job that needs working
 * space has an instance to itself, and only its result is kept.
 */
export function install(module: WebAssembly.Module, graph: Graph): [Instance, Graph] {
  const instance = new Instance(module, graph.alphabet);
  const { slotCount } = graph;
  const start = instance.exports.reserveGraph(slotCount, graph.root);
  const slots = () => instance.bytes(start, slotCount * SLOT_BYTES);
  slots().set(graph.slots());
  instance.exports.indexGraph(slotCount);
  return [instance, { ...graph, slots }];
}
