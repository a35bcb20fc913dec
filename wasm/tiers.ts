import { DictionaryError } from "./errors.ts";
import { builtGraph, type Graph, install } from "./graph.ts";

/** The tiers inside `accepted`, widest first. */
export const INNER_TIERS = ["clean", "common", "familiar", "children"] as const;

/**
 * Which words of the tier around it a tier keeps, as the run lengths that assembly/subset.ts reads.
 * No runs at all keep every word.
 */
export type Marks = Uint8Array;

export const KEEP_ALL: Marks = new Uint8Array();

const CONTINUES = 255;

/** Marks the words of `inner` among those of `outer`. Both are sorted and have no repeats. */
export function markWords(outer: readonly string[], inner: readonly string[], tier: string): Marks {
  const bytes: number[] = [];
  let keeping = true;
  let run = 0;
  const endRun = (): void => {
    for (; run >= CONTINUES; run -= CONTINUES) bytes.push(CONTINUES);
    bytes.push(run);
    run = 0;
    keeping = !keeping;
  };

  let found = 0;
  for (const word of outer) {
    const kept = word === inner[found];
    if (kept !== keeping) endRun();
    if (kept) found++;
    run++;
  }
  if (!keeping) endRun();
  if (found < inner.length) {
    const message = `The ${tier} tier has "${inner[found]}", which the tier around it lacks.`;
    throw new DictionaryError("bad-word", message);
  }
  return Uint8Array.from(bytes);
}

/** The minimal graph of the words of `graph` that `marks` keep. */
export function markedGraph(module: WebAssembly.Module, graph: Graph, marks: Marks): Graph {
  const [builder] = install(module, graph);
  const root = builder.exports.subset(builder.write(marks), marks.length, graph.nodes);
  return builtGraph(builder, root, builder.exports.keptCount.value);
}
