/** The project's sources, and which may import which. */
import { posix } from "node:path";
import { listFiles } from "../files.ts";
import { fromRoot } from "../paths.ts";

const CLIENT = "game/client/";

/** From the top down. Each may import those after it. */
const CLIENT_LAYERS = ["bench", "app", "features", "games", "play", "ui", "stage", "platform"];

/** In these layers each folder stands alone, and imports none of its neighbours. */
const APART = /^game\/client\/(?:features|games)\/[^/]+\//;

const BELOW_CLIENT = ["game/players/", "game/formats/", "game/rules/", "wasm/"];

/** What each layer may import, besides itself. */
const LAYERS: Readonly<Record<string, readonly string[]>> = {
  "wasm/": [],
  "game/rules/": ["wasm/", "data/languages/index.json"],
  "game/players/": ["game/rules/", "wasm/"],
  "game/formats/": ["game/rules/", "wasm/"],
  "game/server/": BELOW_CLIENT,
  "scripts/": ["game/", "wasm/", "data/"],
  ...Object.fromEntries(CLIENT_LAYERS.map((layer, index) => [
    `${CLIENT}${layer}/`,
    [...CLIENT_LAYERS.slice(index + 1).map((lower) => `${CLIENT}${lower}/`), ...BELOW_CLIENT],
  ])),
};

const IMPORT = /\b(?:from|import)\s*\(?\s*"(\.[^"]+)"/g;

/** Tests, and the helpers that they share, may import anything. */
export function isTest(path: string): boolean {
  return /(_test|[/_]testing)\.tsx?$/.test(path);
}

/** Every file under `folder`, by its path from the root. */
export function filesIn(folder: string): string[] {
  return listFiles(fromRoot(folder)).map((path) => `${folder}/${path}`);
}

/** The TypeScript under `folders`, but for tests and wasm/assembly, which its own compiler checks. */
export function sourcesIn(...folders: readonly string[]): string[] {
  return folders.flatMap(filesIn)
    .filter((path) => /\.tsx?$/.test(path) && !isTest(path) && !path.startsWith("wasm/assembly/"));
}

/** The project's files that a source file imports, lazily or for their types too. */
export function importsOf(path: string, source: string): string[] {
  return [...source.matchAll(IMPORT)].map(([, to = ""]) => posix.join(posix.dirname(path), to));
}

function layerOf(path: string): string | undefined {
  return Object.keys(LAYERS).find((folder) => path.startsWith(folder));
}

function homeOf(path: string): string {
  return path.match(APART)?.[0] ?? layerOf(path) ?? path;
}

export function mayImport(path: string, target: string): boolean {
  // The manifest holds the release's version, which any layer may show.
  const allowed = [homeOf(path), "package.json", ...LAYERS[layerOf(path) ?? ""] ?? []];
  return allowed.some((folder) => target.startsWith(folder));
}

/** A message for each import in the source file at `path` that runs the wrong way. */
export function wrongImports(path: string, source: string): string[] {
  if (!layerOf(path)) return [`${path} is in no layer`];
  return importsOf(path, source).flatMap((target) => {
    // These drive the product as its tests do, and never ship.
    const isDriver = /^scripts\/(bench|screenshots)\//.test(path);
    if (isTest(target) && !isDriver) return [`${path} imports ${target}, which is for tests`];
    if (mayImport(path, target)) return [];
    return [`${path} imports ${target}, which ${homeOf(path)} must not know`];
  });
}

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
