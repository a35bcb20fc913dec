import { Instance } from "./instance.ts";

/** A finished word graph, laid out as assembly/graph.ts describes. */
export interface Graph {
  /** A view into the memory of the instance that holds the graph. */
  readonly slots: Uint8Array;
  readonly root: number;
  readonly words: number;
  readonly nodes: number;
  readonly edges: number;
}

export const SLOT_BYTES = 4;

/** The graph that `builder` has just laid out. */
export function builtGraph(builder: Instance, root: number, words: number): Graph {
  const { newSlots, slotCount, nodeCount, edgeCount } = builder.exports;
  const slots = builder.bytes(newSlots.value, slotCount() * SLOT_BYTES);
  return { slots, root, words, nodes: nodeCount.value, edges: edgeCount.value };
}

/**
 * Copies `graph` into a new instance. Wasm memory never shrinks, so every job that needs working
 * space has an instance to itself, and only its result is kept.
 */
export function install(module: WebAssembly.Module, graph: Graph): [Instance, Graph] {
  const instance = new Instance(module);
  const slotCount = graph.slots.length / SLOT_BYTES;
  const start = instance.exports.reserveGraph(slotCount, graph.root);
  const slots = instance.bytes(start, graph.slots.length);
  slots.set(graph.slots);
  instance.exports.indexGraph(slotCount);
  return [instance, { ...graph, slots }];
}
