// The peers, each used in the quickest way we found. `!` marks indexes that are in range by
// construction: a check would slow the peer down.

import { type Node, Trie } from "@kamilmielnik/trie";
import { buildITrieFromWords, decodeTrie, encodeITrieToBTrie } from "cspell-trie-lib";
import { type Contestant, countLetters } from "./contestant.ts";

const toText = (words: string[]): Uint8Array => new TextEncoder().encode(words.join("\n"));
const fromText = (file: Uint8Array): string[] => new TextDecoder().decode(file).split("\n");

/** Spells from the rack a letter at a time, for as long as `firstFrom` shows that a word goes on. */
function walkByPrefix(firstFrom: (text: string) => string | undefined, letters: string): string[] {
  const counts = countLetters(letters);
  const distinct = [...new Set(letters)].sort();
  const found: string[] = [];
  function visit(prefix: string): void {
    for (const letter of distinct) {
      const char = letter.charCodeAt(0);
      if (counts[char] === 0) continue;
      const text = prefix + letter;
      const next = firstFrom(text);
      if (!next?.startsWith(text)) continue;
      if (next === text) found.push(text);
      counts[char]!--;
      visit(text);
      counts[char]!++;
    }
  }
  visit("");
  return found;
}

export const set: Contestant = {
  build: (words) => new Set(words),
  save: toText,
  open(file) {
    const words = new Set(fromText(file));
    return { has: (word) => words.has(word) };
  },
};

/** The place of the first of the sorted `words` that is not before `text`. */
export function placeIn(words: readonly string[], text: string): number {
  let low = 0;
  for (let high = words.length; low < high;) {
    const middle = (low + high) >>> 1;
    if (words[middle]! < text) low = middle + 1;
    else high = middle;
  }
  return low;
}

export const sortedArray: Omit<Contestant, "build"> = {
  save: toText,
  open(file) {
    const words = fromText(file);
    const firstFrom = (text: string): string | undefined => words[placeIn(words, text)];
    return {
      has: (word) => firstFrom(word) === word,
      hasPrefix: (text) => firstFrom(text)?.startsWith(text) ?? false,
      wordsFrom: (letters) => walkByPrefix(firstFrom, letters),
    };
  },
};

const buildCspell = (words: string[]) => buildITrieFromWords(words, {}, { optimize: true });

/** The node array is public in the library's code, though not in its types. */
const nodesOf = (data: unknown): Uint32Array => (data as { nodes: Uint32Array }).nodes;

export function cspellNodes(words: string[]): Uint32Array {
  return nodesOf(decodeTrie(cspell.save(words) as Uint8Array<ArrayBuffer>).data);
}

export const cspell: Contestant = {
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

export const kamilmielnik: Contestant = {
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
