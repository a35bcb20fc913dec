/** For each file or folder, the neighbours that it imports, each with one import that shows it. */
type Graph = Map<string, Map<string, string>>;

/**
 * A message for each circle of imports. Among the entries of one folder, a subfolder counts as one
 * thing, so this finds circles of folders as well as of files.
 */
export function findCircles(imports: ReadonlyMap<string, readonly string[]>): string[] {
  const graph: Graph = new Map();
  for (const [path, targets] of imports) {
    for (const target of targets.filter((target) => target !== path)) {
      const [from, to] = neighboursHolding(path, target);
      graph.set(from, (graph.get(from) ?? new Map()).set(to, `${path} imports ${target}`));
    }
  }

  const circles: string[] = [];
  const visited = new Set<string>();
  function visit(node: string, trail: readonly string[], steps: readonly string[]): void {
    const start = trail.indexOf(node);
    if (start >= 0) circles.push(`A circle of imports:\n  ${steps.slice(start).join("\n  ")}`);
    if (visited.has(node)) return;
    visited.add(node);
    for (const [next, step] of graph.get(node) ?? []) {
      visit(next, [...trail, node], [...steps, step]);
    }
  }
  for (const node of graph.keys()) visit(node, [], []);
  return circles;
}

/** The two entries of the innermost folder that holds both paths. */
function neighboursHolding(a: string, b: string): [string, string] {
  const [first, second] = [a.split("/"), b.split("/")];
  const depth = first.findIndex((part, index) => part !== second[index]) + 1;
  return [first.slice(0, depth).join("/"), second.slice(0, depth).join("/")];
}
