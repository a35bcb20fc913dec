// The yardsticks for the searches. `!` marks indexes that are in range by construction: a check
// would slow the peer down.

import SearchableMap from "minisearch/SearchableMap";
import { cspellNodes } from "./peers.ts";
import { freshCopy } from "./queries.ts";

/** MiniSearch counts a swap as two edits. */
export function fuzzyFinder(
  words: readonly string[],
): (word: string, edits: number) => Map<string, unknown> {
  const map = SearchableMap.from(words.map((word) => [word, true]));
  return (word, edits) => map.fuzzyGet(word, edits);
}

/** For patterns of letters and `?`. */
export function regExpMatcher(words: readonly string[]): (pattern: string) => string[] {
  const byLength = Map.groupBy(words, ({ length }) => length);
  // Copied, so that the words of one length lie together in memory.
  for (const [length, group] of byLength) byLength.set(length, group.map(freshCopy));
  return (pattern) => {
    const expression = new RegExp(`^${pattern.replaceAll("?", ".")}$`);
    return (byLength.get(pattern.length) ?? []).filter((word) => expression.test(word));
  };
}

/** For square grids of at most 32 cells. Words come once each, in the order found. */
export function cspellTracer(words: string[], side: number): (rows: readonly string[]) => string[] {
  const nodes = cspellNodes(words);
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
