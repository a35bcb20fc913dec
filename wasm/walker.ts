import { ENDS_WORD } from "./core.ts";
import type { Graph } from "./instance.ts";
import type { Walker } from "./types.ts";

/** As in assembly/edge.ts. */
const LETTER_BITS = 63;
const TARGET_SHIFT = 7;

/**
 * Reads a copy of the graph in JavaScript, where the JIT can inline each step into the caller's loop.
 * A walker's node is the edge that led to it.
 */
export function createWalker(graph: Graph): Walker {
  const slots = new Int32Array(graph.slots().slice().buffer);
  const { length } = slots;
  /** By node, its first 32 letters; and after all of those, any others. */
  const letterSets = new Int32Array(graph.alphabet.letters.length > 32 ? 2 * length : length);
  for (let slot = 0; slot < length; slot++) {
    const letter = ((slots[slot] ?? 0) & LETTER_BITS) - 1;
    const at = slot - letter - 1 + (letter >> 5) * length;
    if (letter >= 0) letterSets[at] = (letterSets[at] ?? 0) | 1 << letter;
  }

  return {
    root: graph.root << TARGET_SHIFT | LETTER_BITS,
    step(node, letter) {
      const edge = slots[(node >>> TARGET_SHIFT) + letter + 1] ?? 0;
      return (edge & LETTER_BITS) === letter + 1 ? edge : 0;
    },
    isWord: (node) => (node & ENDS_WORD) !== 0,
    lettersAfter: (node, half = 0) => letterSets[(node >>> TARGET_SHIFT) + half * length] ?? 0,
  };
}
