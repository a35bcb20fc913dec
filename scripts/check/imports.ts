import { posix } from "node:path";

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
    const isBenchmark = path.startsWith("scripts/bench/");
    if (isTest(target) && !isBenchmark) return [`${path} imports ${target}, which is for tests`];
    if (mayImport(path, target)) return [];
    return [`${path} imports ${target}, which ${homeOf(path)} must not know`];
  });
}
