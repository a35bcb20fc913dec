import { DictionaryError } from "./errors.ts";
import type { Graph } from "./graph.ts";
import { createWalker } from "./walker.ts";

/**
 * Refuses a graph with a word that folding would change, such as o and an acute where the alphabet
 * has ó: it would be listed, but never found. Only a letter with combining marks after it can change.
 */
export function checkCombiningMarks(graph: Graph): void {
  const { letters, fold } = graph.alphabet;
  const all = [...letters.entries()];
  const marks = all.filter(([, letter]) => /\p{M}/u.test(letter));
  if (marks.length === 0) return;
  const { root, step } = createWalker(graph);
  const visited = new Set<number>();
  const checked = new Set<string>();

  /** `cluster` is the last letter that is no mark, and the marks since. */
  function followMarks(node: number, cluster: string): void {
    visit(node);
    for (const [letter, mark] of marks) {
      const next = step(node, letter);
      if (next === 0) continue;
      const longer = cluster + mark;
      if (!checked.has(longer) && fold(longer) !== longer) {
        const cause = `a word has ${
          JSON.stringify(longer)
        }, which is not how its alphabet writes that`;
        throw new DictionaryError("damaged", `The dictionary file is damaged: ${cause}.`);
      }
      if (longer.length <= 4) checked.add(longer);
      followMarks(next, longer);
    }
  }

  function visit(node: number): void {
    if (visited.has(node)) return;
    visited.add(node);
    for (const [letter, text] of others) {
      const next = step(node, letter);
      if (next !== 0) followMarks(next, text);
    }
  }

  const others = all.filter((entry) => !marks.includes(entry));
  followMarks(root, "");
}
