// The yardsticks for the searches, in plain JavaScript. `!` marks indexes that are in range by construction: a check
// would slow the peer down.

import type { Walker } from "../../../wasm/types.ts";

const sortedLetters = (text: string): string => text.split("").sort().join("");

/** For letters and at most one `?`, which comes last. */
export function anagramMap(words: string[], alphabet: string): (letters: string) => string[] {
  const groups = Map.groupBy(words, sortedLetters);
  const find = (letters: string): string[] => groups.get(sortedLetters(letters)) ?? [];
  return (letters) => {
    if (!letters.endsWith("?")) return find(letters);
    const found: string[] = [];
    for (const letter of alphabet) found.push(...find(letters.slice(0, -1) + letter));
    return found.sort();
  };
}

/** The first `limit` of the sorted `words` that start with `prefix`. */
export function completeBySearch(words: string[], prefix: string, limit: number): string[] {
  let at = 0;
  for (let end = words.length; at < end;) {
    const middle = (at + end) >>> 1;
    if (words[middle]! < prefix) at = middle + 1;
    else end = middle;
  }
  const found: string[] = [];
  while (found.length < limit && words[at]?.startsWith(prefix)) found.push(words[at++]!);
  return found;
}

/** By a letter's code, its place in `alphabet`. */
function letterPlaces(alphabet: string): Uint8Array {
  const places = new Uint8Array(1 << 16);
  for (let place = 0; place < alphabet.length; place++) places[alphabet.charCodeAt(place)] = place;
  return places;
}

interface BitSets {
  matching(pattern: string): string[];
  countMatching(pattern: string): number;
}

/** For patterns of letters and `?`. Each length, position and letter has a bit for every word. */
export function bitSets(words: string[], alphabet: string): BitSets {
  const places = letterPlaces(alphabet);
  const shelves = new Map<number, { group: string[]; sets: Int32Array; hits: Int32Array }>();
  for (const [length, group] of Map.groupBy(words, ({ length }) => length)) {
    const size = Math.ceil(group.length / 32);
    const sets = new Int32Array(length * alphabet.length * size);
    for (let index = 0; index < group.length; index++) {
      const word = group[index]!;
      for (let at = 0; at < length; at++) {
        const start = (at * alphabet.length + places[word.charCodeAt(at)]!) * size;
        sets[start + (index >> 5)]! |= 1 << index;
      }
    }
    shelves.set(length, { group, sets, hits: new Int32Array(size) });
  }

  function search(pattern: string): { group: string[]; hits: Int32Array } {
    const shelf = shelves.get(pattern.length);
    if (!shelf) return { group: [], hits: new Int32Array() };
    const { group, sets, hits } = shelf;
    const size = hits.length;
    hits.fill(-1)[size - 1] = -1 >>> -group.length;
    for (let at = 0; at < pattern.length; at++) {
      if (pattern[at] === "?") continue;
      const start = (at * alphabet.length + places[pattern.charCodeAt(at)]!) * size;
      for (let i = 0; i < size; i++) hits[i]! &= sets[start + i]!;
    }
    return shelf;
  }

  return {
    matching(pattern) {
      const { group, hits } = search(pattern);
      const found: string[] = [];
      for (let i = 0; i < hits.length; i++) {
        for (let bits = hits[i]!; bits !== 0; bits &= bits - 1) {
          found.push(group[32 * i + 31 - Math.clz32(bits & -bits)]!);
        }
      }
      return found;
    },
    countMatching(pattern) {
      const { hits } = search(pattern);
      let count = 0;
      for (let i = 0; i < hits.length; i++) {
        let bits = hits[i]!;
        if (bits === 0) continue;
        bits -= (bits >>> 1) & 0x55555555;
        bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
        count += Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
      }
      return count;
    },
  };
}

/**
 * A trie in a typed array, with a place in each node for every letter. Without `hasMasks`, a walk
 * must try each letter to learn which can follow.
 */
export function typedTrie(words: string[], alphabet: string, hasMasks = false): Walker {
  const places = letterPlaces(alphabet);
  const width = alphabet.length;
  let size = 2;
  words.forEach((word, index) => {
    let shared = 0;
    while (shared < word.length && word[shared] === words[index - 1]?.[shared]) shared++;
    size += word.length - shared;
  });
  const children = new Int32Array(size * width);
  const ends = new Uint8Array(size);
  const masks = new Int32Array(hasMasks ? size : 0);
  let count = 1;
  for (const word of words) {
    let node = 1;
    for (let at = 0; at < word.length; at++) {
      const letter = places[word.charCodeAt(at)]!;
      if (hasMasks) masks[node]! |= 1 << letter;
      node = children[node * width + letter] ||= ++count;
    }
    ends[node] = 1;
  }
  const everyLetter = -1 >>> -width;
  return {
    root: 1,
    step: (node, letter) => children[node * width + letter]!,
    isWord: (node) => ends[node] === 1,
    lettersAfter: hasMasks ? (node) => masks[node]! : () => everyLetter,
  };
}
