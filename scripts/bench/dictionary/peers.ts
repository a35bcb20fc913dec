// The peers, each used in the quickest way we found. `!` marks indexes that are in range by
// construction: a check would slow the peer down.

import { type Node, Trie } from "@kamilmielnik/trie";
import { buildITrieFromWords, decodeTrie, encodeITrieToBTrie } from "cspell-trie-lib";
import type { Graph } from "../../../wasm/instance.ts";

/** What a contestant is asked, in lower case. Racks have no blanks. None of them uses `this`. */
export interface WordSet {
  has(word: string): boolean;
  hasPrefix?(text: string): boolean;
  wordsFrom?(letters: string): string[];
}

export interface Peer {
  /** Builds from a sorted list. */
  build(words: string[]): unknown;
  /** The file that a page would fetch. */
  save(words: string[]): Uint8Array;
  open(file: Uint8Array): WordSet;
}

/** How often each character stands in `letters`, by its code. */
function countLetters(letters: string): Uint8Array {
  let size = 128;
  for (let i = 0; i < letters.length; i++) size = Math.max(size, letters.charCodeAt(i) + 1);
  const counts = new Uint8Array(size);
  for (let i = 0; i < letters.length; i++) counts[letters.charCodeAt(i)]!++;
  return counts;
}

export const set: Peer = {
  build: (words) => new Set(words),
  save: (words) => new TextEncoder().encode(words.join("\n")),
  open(file) {
    const words = new Set(new TextDecoder().decode(file).split("\n"));
    return { has: (word) => words.has(word) };
  },
};

const buildCspell = (words: string[]) => buildITrieFromWords(words, {}, { optimize: true });

/** The node array is public in the library's code, though not in its types. */
const nodesOf = (data: unknown): Uint32Array => (data as { nodes: Uint32Array }).nodes;

export const cspell: Peer = {
  build: buildCspell,
  save: (words) => encodeITrieToBTrie(buildCspell(words)),
  open(file) {
    const { data } = decodeTrie(file as Uint8Array<ArrayBuffer>);
    const nodes = nodesOf(data);
    const root = data.getRoot();
    return {
      has: (word) => data.has(word),
      hasPrefix: (text) => root.getNode?.(text) !== undefined,
      wordsFrom: (letters) => walkCspell(nodes, letters),
    };
  },
};

/** A node is a header (child count, and 256 if a word ends) and its children (index, character). */
function walkCspell(nodes: Uint32Array, letters: string): string[] {
  const counts = countLetters(letters);
  const found: string[] = [];
  function visit(node: number, prefix: string): void {
    const header = nodes[node]!;
    if (header & 256) found.push(prefix);
    for (let at = node + 1, last = node + (header & 255); at <= last; at++) {
      const child = nodes[at]!;
      const char = child & 255;
      if (counts[char] === 0) continue;
      counts[char]!--;
      visit(child >>> 8, prefix + String.fromCharCode(char));
      counts[char]!++;
    }
  }
  visit(0, "");
  return found;
}

/** For square grids of at most 32 cells. Words come once each, in the order found. */
export function cspellTracer(words: string[], side: number): (rows: readonly string[]) => string[] {
  const nodes = nodesOf(decodeTrie(cspell.save(words) as Uint8Array<ArrayBuffer>).data);
  const cells = [...Array(side * side).keys()];
  const touch = (a: number, b: number): boolean =>
    a !== b && Math.abs(a % side - b % side) <= 1 &&
    Math.abs(Math.floor(a / side) - Math.floor(b / side)) <= 1;
  const neighbours = Int32Array.from(
    cells,
    (a) => cells.reduce((set, b) => touch(a, b) ? set | 1 << b : set, 0),
  );

  return (rows) => {
    const letters = rows.join("");
    const cellsWith = new Int32Array(128);
    for (const cell of cells) cellsWith[letters.charCodeAt(cell)]! |= 1 << cell;
    const found = new Set<string>();
    function visit(node: number, reach: number, used: number, prefix: string): void {
      const header = nodes[node]!;
      if (header & 256) found.add(prefix);
      for (let at = node + 1, last = node + (header & 255); at <= last; at++) {
        const child = nodes[at]!;
        for (let next = cellsWith[child & 255]! & reach; next !== 0; next &= next - 1) {
          const cell = 31 - Math.clz32(next & -next);
          visit(child >>> 8, neighbours[cell]! & ~used, used | 1 << cell, prefix + letters[cell]);
        }
      }
    }
    visit(0, -1, 0, "");
    return [...found];
  };
}

export const kamilmielnik: Peer = {
  build: (words) => Trie.fromArray(words),
  save: (words) => new TextEncoder().encode(Trie.fromArray(words).serialize()),
  open(file) {
    const trie = Trie.deserialize(new TextDecoder().decode(file));
    return {
      has: (word) => trie.has(word),
      // Its own `hasPrefix` leaves out a whole word that nothing follows.
      hasPrefix: (text) => trie.find(text) !== undefined,
      wordsFrom: (letters) => walkObjects(trie.root, letters),
    };
  },
};

function walkObjects(root: Node, letters: string): string[] {
  const counts = countLetters(letters);
  const distinct = [...new Set(letters)].sort();
  const found: string[] = [];
  function visit(node: Node, prefix: string): void {
    if (node.wordEnd) found.push(prefix);
    for (const letter of distinct) {
      const char = letter.charCodeAt(0);
      const child = counts[char] && node[letter];
      if (typeof child !== "object") continue;
      counts[char]!--;
      visit(child, prefix + letter);
      counts[char]!++;
    }
  }
  visit(root, "");
  return found;
}

/**
 * The control: our own graph of a to z (see wasm/assembly/edge.ts), read by plain JavaScript. It
 * shows how much of a result is owed to the layout, and how much to WebAssembly.
 */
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
    const tiles = [...rack].reduce((set, char) => set | 1 << char.charCodeAt(0) - 96, 0);
    visit(graph.root, tiles, "");
    return found;
  }

  return {
    has: (word) => (follow(word) & 64) !== 0,
    hasPrefix: (text) => follow(text) !== 0,
    wordsFrom,
  };
}
