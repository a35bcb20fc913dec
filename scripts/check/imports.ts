import { posix } from "node:path";

/** What each layer may import, besides itself. */
const LAYERS: Readonly<Record<string, readonly string[]>> = {
  "wasm/": [],
  "game/rules/": ["wasm/", "data/languages/index.json"],
  "game/players/": ["game/rules/", "wasm/"],
  "game/formats/": ["game/rules/", "wasm/"],
  "game/client/": ["game/players/", "game/formats/", "game/rules/", "wasm/"],
  "game/server/": ["game/players/", "game/formats/", "game/rules/", "wasm/"],
  "scripts/": ["game/", "wasm/", "data/"],
};

const IMPORT = /\b(?:from|import)\s*\(?\s*"([^"]+)"/g;

/** Tests, and the helpers that they share, may import anything. */
export function isTest(path: string): boolean {
  return /(_test|[/_]testing)\.tsx?$/.test(path);
}

/** A message for each import in the source file at `path` that runs the wrong way. */
export function wrongImports(path: string, source: string): string[] {
  const layer = Object.keys(LAYERS).find((folder) => path.startsWith(folder));
  if (!layer) return [`${path} is in no layer`];
  const allowed = [layer, ...LAYERS[layer] ?? []];
  return [...source.matchAll(IMPORT)].flatMap(([, specifier = ""]) => {
    if (!specifier.startsWith(".")) return [];
    const target = posix.join(posix.dirname(path), specifier);
    const isBenchmark = path.startsWith("scripts/bench/");
    if (isTest(target) && !isBenchmark) return [`${path} imports ${target}, which is for tests`];
    const isAllowed = allowed.some((folder) => target.startsWith(folder));
    return isAllowed ? [] : [`${path} imports ${target}, which ${layer} must not know`];
  });
}
