import { basename, relative } from "node:path";
import * as esbuild from "esbuild";
import type { Release } from "../../game/client/platform/offline/release.ts";
import { type Files, listFiles } from "../files.ts";
import { fromRoot, ROOT } from "../paths.ts";
import { OLDEST_BROWSERS } from "./browsers.ts";
import { fontSubsets } from "./font_subsets.ts";
import { leanKaboom } from "./lean_kaboom.ts";
import { leanMessages } from "./lean_messages.ts";
import { oneFirstChunk } from "./one_first_chunk.ts";
import { syncZip } from "./sync_zip.ts";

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
  metafile: true,
  write: false,
} satisfies esbuild.BuildOptions;

/** Bundles the page's code, with `constants` as globals that it can declare and use. */
export async function bundleClient(constants: Readonly<Record<string, unknown>>): Promise<Bundle> {
  const sources = listFiles(fromRoot(CLIENT));
  const define = Object.fromEntries(
    Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
  );
  try {
    const workers = await bundleWorkers(
      sources.filter((path) => path.endsWith("_worker.ts")),
      define,
    );
    const sheets = sources.filter((path) => path.endsWith(".css"));
    const styles = await bundleStyles(sheets.filter((path) => !LATER_STYLES.test(path)));
    // It repeats the other sheets above the base, so that the order of the rules holds.
    const later = await bundleStyles(sheets.filter((path) => !path.startsWith("ui/styles/")));
    const laterStyles = later.outputFiles.map(({ text }) => text).join("");
    const scripts = await esbuild.build({
      ...SHARED,
      entryPoints: [ENTRY],
      splitting: true,
      plugins: [leanKaboom, leanMessages, oneFirstChunk(ENTRY, laterStyles)],
      sourcemap: "linked",
      define: { ...define, WORKERS: JSON.stringify(workers.paths) },
    });
    const gate = await esbuild.build({
      ...SHARED,
      entryPoints: [GATE],
      format: "iife",
      target: "es5",
    });
    const script = outputOf(scripts.metafile, ENTRY);
    return {
      files: filesOf([scripts, gate, styles, workers].flatMap(({ outputFiles }) => outputFiles)),
      script,
      gate: outputOf(gate.metafile, GATE),
      preloads: (scripts.metafile.outputs[script]?.imports ?? [])
        .filter(({ kind }) => kind === "import-statement")
        .map(({ path }) => path),
      styles: outputOf(styles.metafile, "styles"),
      laterStyles,
    };
  } finally {
    await esbuild.stop();
  }
}

/** A plain script, because Firefox has only lately learnt to run a module as a service worker. */
export async function bundleServiceWorker(release: Release): Promise<string> {
  return await bundleScript(`${CLIENT}/platform/offline/sw.ts`, {
    format: "iife",
    define: { RELEASE: JSON.stringify(release) },
  });
}

/** The program that starts at `entry`, as the text of one file. */
export async function bundleScript(entry: string, options: esbuild.BuildOptions): Promise<string> {
  try {
    const { outputFiles = [] } = await esbuild.build({
      ...SHARED,
      entryPoints: [entry],
      plugins: [leanKaboom],
      ...options,
    });
    return outputFiles.map(({ text }) => text).join("");
  } finally {
    await esbuild.stop();
  }
}

/** A higher layer's styles come later, so they win. */
const STYLE_ORDER = ["ui/styles/", "ui/", "play/", "games/", "features/", "app/"];

/** The sheets that only lazy modules use. They come with the first of those, not with the page. */
const LATER_STYLES =
  /^(app\/(?!title)|features\/|games\/(?!rain)|ui\/(meeting|panels)|play\/spelling)/;

/** The page's rules, first and later, as one sheet for `assets/`. esbuild stays up, for the next. */
export async function bundleEveryStyle(): Promise<string> {
  const sheets = listFiles(fromRoot(CLIENT)).filter((path) => path.endsWith(".css"));
  const { outputFiles } = await bundleStyles(sheets);
  return outputFiles.find(({ path }) => path.endsWith(".css"))?.text ?? "";
}

/** Joins style sheets into one. */
function bundleStyles(sheets: readonly string[]): Promise<esbuild.BuildResult<typeof SHARED>> {
  const rank = (path: string) => STYLE_ORDER.findIndex((folder) => path.startsWith(folder));
  const contents = sheets
    .toSorted((a, b) => rank(a) - rank(b))
    .map((path) => `@import "./${CLIENT}/${path}";`)
    .join("\n");
  const stdin = { contents, loader: "css", resolveDir: ROOT, sourcefile: "styles" } as const;
  return esbuild.build({ ...SHARED, stdin, entryNames: "styles-[hash]", plugins: [fontSubsets()] });
}

/**
 * Each `*_worker.ts` is a program of its own. The page finds it by its path in the client. What it
 * loads only at need goes in files whose names start with its own.
 */
async function bundleWorkers(
  sources: readonly string[],
  define: Record<string, string>,
): Promise<{ paths: Record<string, string>; outputFiles: esbuild.OutputFile[] }> {
  const builds = await Promise.all(sources.map(async (path) => {
    const { metafile, outputFiles } = await esbuild.build({
      ...SHARED,
      entryPoints: [`${CLIENT}/${path}`],
      splitting: true,
      plugins: [syncZip],
      chunkNames: `${basename(path, ".ts")}-[name]-[hash]`,
      define,
    });
    return { path, output: outputOf(metafile, `${CLIENT}/${path}`), outputFiles };
  }));
  const paths = Object.fromEntries(builds.map(({ path, output }) => [path, output]));
  return { paths, outputFiles: builds.flatMap(({ outputFiles }) => outputFiles) };
}

function outputOf({ outputs }: esbuild.Metafile, entry: string): string {
  const path = Object.keys(outputs).find((path) => outputs[path]?.entryPoint === entry);
  if (!path) throw new Error(`The bundler made nothing of ${entry}`);
  return path;
}

function filesOf(outputs: readonly esbuild.OutputFile[]): Files {
  return Object.fromEntries(
    outputs.map(({ path, contents }) => [relative(ROOT, path).replaceAll("\\", "/"), contents]),
  );
}
