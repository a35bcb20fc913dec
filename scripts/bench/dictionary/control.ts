// The control: our own graph, read by plain JavaScript. It shows how much of a result is owed to the
// layout (see wasm/assembly/graph.ts) and how much to WebAssembly. `!` marks indexes that the
// layout keeps in range.

import type { Graph } from "../../../wasm/graph.ts";
import { countLetters, type WordSet } from "./contestant.ts";

export function readInJavaScript(graph: Graph): WordSet {
  const slots = new Int32Array(graph.slots().slice().buffer);
  const letterSets = new Int32Array(slots.length);
  slots.forEach((edge, slot) => letterSets[slot - (edge & 63)]! |= 1 << (edge & 63));
  const rootEdge = (graph.root << 7) | 63;

  function follow(text: string): number {
    let edge = rootEdge;
    for (let i = 0; i < text.length; i++) {
      const letter = (text.charCodeAt(i) | 32) - 96;
      if (letter < 1 || letter > 26) return 0;
      edge = slots[(edge >>> 7) + letter]!;
      if ((edge & 63) !== letter) return 0;
    }
    return edge;
  }

  function wordsFrom(rack: string): string[] {
    const counts = countLetters(rack);
    const found: string[] = [];
    function visit(node: number, tiles: number, prefix: string): void {
      for (let letters = letterSets[node]! & tiles; letters !== 0; letters &= letters - 1) {
        const letter = 31 - Math.clz32(letters & -letters);
        const edge = slots[node + letter]!;
        const word = prefix + String.fromCharCode(96 + letter);
        if (edge & 64) found.push(word);
        visit(edge >>> 7, --counts[96 + letter]! === 0 ? tiles ^ (1 << letter) : tiles, word);
        counts[96 + letter]!++;
      }
    }
    visit(
      graph.root,
      [...rack].reduce((tiles, char) => tiles | 1 << char.charCodeAt(0) - 96, 0),
      "",
    );
    return found;
  }

  return {
    has: (word) => (follow(word) & 64) !== 0,
    hasPrefix: (text) => follow(text) !== 0,
    wordsFrom,
  };
}
