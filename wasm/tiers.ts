import { type Graph, install, type Instance } from "./instance.ts";
import { ALL_TIERS, type Tier } from "./types.ts";

/** The tiers inside `accepted`, widest first. */
export const INNER_TIERS = ["clean", "common", "familiar", "children"] as const;

/**
 * Which words of the tier around it a tier keeps, as the run lengths that assembly/tiers.ts reads.
 * No runs at all keep every word.
 */
export type Marks = Uint8Array;

export const KEEP_ALL: Marks = new Uint8Array();
export const NO_TIERS: readonly Marks[] = INNER_TIERS.map(() => KEEP_ALL);

/** What a compiled file holds. */
export interface Contents {
  readonly graph: Graph;
  /** For each of `INNER_TIERS`. */
  readonly marks: readonly Marks[];
}

/** What a dictionary is made of. */
export interface Parts<D> extends Contents {
  readonly module: WebAssembly.Module;
  /** It holds the graph. */
  readonly instance: Instance;
  tier(name: Tier): D;
}

/** A built tier. It holds on to narrower ones only, so that a wide one can be freed without it. */
interface BuiltTier<D> {
  /** How many of `INNER_TIERS` lead to it. */
  readonly depth: number;
  readonly graph: Graph;
  readonly dictionary: D;
  inner: BuiltTier<D> | undefined;
}

/** The minimal graph of the words of `graph` that all of `marks` keep. */
function markedGraph(module: WebAssembly.Module, graph: Graph, marks: readonly Marks[]): Graph {
  const [builder] = install(module, graph);
  for (const runs of marks) builder.exports.addMarks(builder.write(runs), runs.length);
  const root = builder.exports.subset(graph.nodes);
  return builder.builtGraph(root, builder.exports.keptCount.value);
}

/** Makes a dictionary with `create`, and each of its tiers likewise when it is first asked for. */
export function withTiers<D>(
  module: WebAssembly.Module,
  contents: Contents,
  create: (parts: Parts<D>) => D,
): D {
  const { marks } = contents;

  function build(source: Graph, depth: number, inner?: BuiltTier<D>): BuiltTier<D> {
    const [instance, graph] = install(module, source);
    const dictionary = create({
      module,
      instance,
      graph,
      marks: marks.map((runs, step) => step < depth ? KEEP_ALL : runs),
      tier: (name) => narrowed(built, depthOf(name)).dictionary,
    });
    const built: BuiltTier<D> = { depth, graph, dictionary, inner };
    return built;
  }

  /** A tier that drops no words is the one around it. */
  function depthOf(name: Tier): number {
    const index = ALL_TIERS.indexOf(name);
    if (index < 0) {
      throw new RangeError(`There is no tier "${name}". The tiers are ${ALL_TIERS.join(", ")}.`);
    }
    return 1 + marks.slice(0, INNER_TIERS.length - index).findLastIndex(({ length }) => length > 0);
  }

  function narrowed(outer: BuiltTier<D>, depth: number): BuiltTier<D> {
    if (depth <= outer.depth) return outer;
    if (outer.inner && outer.inner.depth <= depth) return narrowed(outer.inner, depth);
    const graph = markedGraph(module, outer.graph, marks.slice(outer.depth, depth));
    return outer.inner = build(graph, depth, outer.inner);
  }

  return build(contents.graph, 0).dictionary;
}
