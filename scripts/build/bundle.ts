import { basename } from "node:path";
import * as esbuild from "esbuild";
import type { Release } from "../../game/client/platform/offline/release.ts";
import { type Files, listFiles } from "../files.ts";
import { fromRoot, ROOT, toProjectPath } from "../paths.ts";
import { OLDEST_BROWSERS } from "./browsers.ts";
import { fontSubsets } from "./font_subsets.ts";
import { leanKaboom } from "./lean_kaboom.ts";
import { leanMessages, oneFirstChunk, syncZip } from "./plugins.ts";

export interface Bundle {
  /** By their path under `dist/`. */
  readonly files: Files;
  readonly script: string;
  /** The script that turns away a browser in which `script` cannot run. */
  readonly gate: string;
  /** The modules that `script` needs before it can run. */
  readonly preloads: readonly string[];
  readonly styles: string;
  /** The text of the rules that come with the first lazy module. */
  readonly laterStyles: string;
}

const CLIENT = "game/client";
const ENTRY = `${CLIENT}/app/main.tsx`;
const GATE = `${CLIENT}/app/too_old.ts`;
const SERVICE_WORKER = `${CLIENT}/platform/offline/sw.ts`;

const SHARED = {
  absWorkingDir: ROOT,
  outdir: "assets",
  entryNames: "[name]-[hash]",
  chunkNames: "[name]-[hash]",
  assetNames: "[name]-[hash]",
  bundle: true,
  minify: true,
  format: "esm",
  target: Object.entries(OLDEST_BROWSERS).map((browser) => browser.join("").toLowerCase()),
  jsx: "automatic",
  jsxImportSource: "preact",
  loader: { ".woff2": "file", ".svg": "dataurl" },
  logLevel: "silent",
  // Or a stray brace would drop the rules after it, and nobody would be told.
  logOverride: { "css-syntax-error": "error" },
  metafile: true,
  write: false,
} satisfies esbuild.BuildOptions;

type Built = esbuild.BuildResult<{ write: false; metafile: true }>;

/** Bundles the page's code, with `constants` as globals that it can declare and use. */
export async function bundleClient(constants: Readonly<Record<string, unknown>>): Promise<Bundle> {
  const workers = await Promise.all(
    sourcesEnding("_worker.ts").map((path) => bundleWorker(path, constants)),
  );
  const sheets = sourcesEnding(".css");
  const styles = await bundleStyles(sheets.filter((path) => !LATER_STYLES.test(path)));
  // It repeats the other sheets above the base, so that the order of the rules holds.
  const later = await bundleStyles(sheets.filter((path) => !path.startsWith("ui/styles/")));
  const laterStyles = later.outputFiles.map(({ text }) => text).join("");
  const WORKERS = Object.fromEntries(workers.map(({ source, output }) => [source, output]));
  const scripts = await esbuild.build({
    ...SHARED,
    entryPoints: [ENTRY],
    splitting: true,
    plugins: [leanKaboom, leanMessages, oneFirstChunk(ENTRY, laterStyles)],
    sourcemap: "linked",
    define: asGlobals({ ...constants, WORKERS }),
  });
  const gate = await esbuild.build({
    ...SHARED,
    entryPoints: [GATE],
    format: "iife",
    target: "es5",
  });
  const outputs = [scripts, gate, styles, ...workers].flatMap(({ outputFiles }) => outputFiles);
  const script = outputOf(scripts, ENTRY);
  return {
    files: Object.fromEntries(outputs.map(({ path, contents }) => [toProjectPath(path), contents])),
    script,
    gate: outputOf(gate, GATE),
    preloads: (scripts.metafile.outputs[script]?.imports ?? [])
      .filter(({ kind }) => kind === "import-statement")
      .map(({ path }) => path),
    styles: outputOf(styles, "styles"),
    laterStyles,
  };
}

/** A plain script, because Firefox has only lately learnt to run a module as a service worker. */
export function bundleServiceWorker(RELEASE: Release): Promise<string> {
  return bundleScript(SERVICE_WORKER, { format: "iife", define: asGlobals({ RELEASE }) });
}

/** The program that starts at `entry`, as the text of one file. */
export async function bundleScript(entry: string, options: esbuild.BuildOptions): Promise<string> {
  const build = { ...SHARED, entryPoints: [entry], plugins: [leanKaboom], ...options };
  const { outputFiles = [] } = await esbuild.build(build);
  return outputFiles.map(({ text }) => text).join("");
}

/** A higher layer's styles come later, so they win. */
const STYLE_ORDER = ["ui/styles/", "ui/", "play/", "games/", "features/", "app/"];

/** The sheets that only lazy modules use. They come with the first of those, not with the page. */
const LATER_STYLES =
  /^(app\/(?!title)|features\/|games\/(?!rain)|ui\/(meeting|panels)|play\/spelling)/;

/** The page's rules, first and later, as one sheet for `assets/`. */
export async function bundleEveryStyle(): Promise<string> {
  const { outputFiles } = await bundleStyles(sourcesEnding(".css"));
  return outputFiles.find(({ path }) => path.endsWith(".css"))?.text ?? "";
}

/** Joins style sheets into one. */
function bundleStyles(sheets: readonly string[]): Promise<Built> {
  const rank = (path: string) => STYLE_ORDER.findIndex((folder) => path.startsWith(folder));
  const contents = sheets
    .toSorted((a, b) => rank(a) - rank(b))
    .map((path) => `@import "./${CLIENT}/${path}";`)
    .join("\n");
  const stdin = { contents, loader: "css", resolveDir: ROOT, sourcefile: "styles" } as const;
  return esbuild.build({ ...SHARED, stdin, entryNames: "styles-[hash]", plugins: [fontSubsets] });
}

/**
 * Each `*_worker.ts` is a program of its own. The page finds it by its path in the client. What it
 * loads only at need goes in files whose names start with its own.
 */
async function bundleWorker(
  source: string,
  constants: object,
): Promise<Built & { source: string; output: string }> {
  const built = await esbuild.build({
    ...SHARED,
    entryPoints: [`${CLIENT}/${source}`],
    splitting: true,
    plugins: [syncZip],
    chunkNames: `${basename(source, ".ts")}-[name]-[hash]`,
    define: asGlobals(constants),
  });
  return { ...built, source, output: outputOf(built, `${CLIENT}/${source}`) };
}

function sourcesEnding(ending: string): string[] {
  return listFiles(fromRoot(CLIENT)).filter((path) => path.endsWith(ending));
}

export function asGlobals(constants: object): Record<string, string> {
  const entries = Object.entries(constants);
  return Object.fromEntries(entries.map(([name, value]) => [name, JSON.stringify(value)]));
}

function outputOf({ metafile: { outputs } }: Built, entry: string): string {
  const path = Object.keys(outputs).find((path) => outputs[path]?.entryPoint === entry);
  if (!path) throw new Error(`The bundler made nothing of ${entry}`);
  return path;
}
