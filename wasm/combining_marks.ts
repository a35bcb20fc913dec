import { damaged } from "./errors.ts";
import type { Graph } from "./instance.ts";
import { createWalker } from "./walker.ts";

/** Clusters of up to this many UTF-16 units come up again and again, and are checked only once. */
const SHORT_CLUSTER = 4;

/**
 * Refuses a graph with a word that folding would change, such as o and an acute where the alphabet
 * has ó: it would be listed, but never found. Only a letter with combining marks after it can change.
 */
export function checkCombiningMarks(graph: Graph): void {
  const { letters, fold } = graph.alphabet;
  /** The letters that are marks, in the two halves that a walker has. */
  const marks = new Int32Array(2);
  letters.forEach((letter, index) => {
    if (/\p{M}/u.test(letter)) marks[index >> 5] = (marks[index >> 5] ?? 0) | 1 << index;
  });
  if (marks.every((half) => half === 0)) return;
  const { root, step, lettersAfter } = createWalker(graph);
  const visited = new Set<number>();
  const checked = new Set<string>();

  function check(cluster: string): string {
    if (checked.has(cluster)) return cluster;
    if (fold(cluster) !== cluster) {
      throw damaged(`a word has "${cluster}", which is not how its alphabet writes that`);
    }
    if (cluster.length <= SHORT_CLUSTER) checked.add(cluster);
    return cluster;
  }

  /** `cluster` is the last letter that is no mark, and the marks since. Other letters start anew. */
  function visit(node: number, cluster: string): void {
    const isNew = visited.size < visited.add(node).size;
    for (const half of [0, 1] as const) {
      const someMarks = marks[half] ?? 0;
      for (let rest = lettersAfter(node, half) & (isNew ? -1 : someMarks); rest; rest &= rest - 1) {
        const index = 32 * half + 31 - Math.clz32(rest & -rest);
        const letter = letters[index] ?? "";
        visit(step(node, index), rest & -rest & someMarks ? check(cluster + letter) : letter);
      }
    }
  }

  visit(root, "");
}
