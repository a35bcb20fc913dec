/** What we teach esbuild, to make the page smaller and to keep it within its security policy. */
import { join } from "node:path";
import type { Plugin } from "esbuild";
import { ROOT, toProjectPath } from "../paths.ts";
import { runStep, type Step } from "./cache.ts";

export type Edit = readonly [from: RegExp, to: string];

/** Edits the source of the modules that `filter` matches. The build fails if an edit does not fit. */
export function editing(filter: RegExp, edits: readonly Edit[]): Plugin {
  return {
    name: "edit",
    setup(build) {
      build.onLoad({ filter }, ({ path }) => {
        let contents = Deno.readTextFileSync(path);
        for (const [from, to] of edits) {
          if (contents.search(from) < 0) throw new Error(`${path} has nothing like ${from}`);
          contents = contents.replace(from, to);
        }
        return { contents, loader: "default" };
      });
    },
  };
}

/**
 * Leaves ICU's skeletons (`{n, number, ::percent}`) and their tables out of the message parser.
 * `deno task check` refuses a message that has one.
 */
export const leanMessages: Plugin = editing(/icu-messageformat-parser[\\/]index\.js$/, [
  [/^import .*icu-skeleton-parser.*/, ""],
  [/= getBestPattern\(skeleton, this\.locale\)/, "= skeleton"],
]);

/**
 * fflate's `zip` hands each part over 160 KB to a worker made from a blob, which the page's policy
 * forbids. The workbook is written in a worker already, so there it can zip in one go.
 */
export const syncZip: Plugin = {
  name: "sync-zip",
  setup(build) {
    const namespace = "sync-zip";
    const contents = `
      import { zipSync } from "fflate";
      export { strToU8, zipSync } from "fflate";
      export const zip = (files, done) => done(null, zipSync(files));`;
    build.onResolve(
      { filter: /^fflate$/ },
      ({ path, importer }) => importer.includes("write-excel-file") ? { path, namespace } : null,
    );
    build.onLoad({ filter: /./, namespace }, () => ({ contents, resolveDir: ROOT }));
  },
};

/**
 * esbuild makes a chunk for each set of lazy modules that share some code, which would cut the
 * first download into dozens of small files. If every lazy module imports `entry`, they all share
 * all of it, and it stays in one piece.
 *
 * Each also imports `laterStyles`, so that no screen can show before its rules have come.
 */
export function oneFirstChunk(entry: string, laterStyles: string): Plugin {
  return {
    name: "one-first-chunk",
    setup(build) {
      build.onResolve({ filter: /^later-styles$/ }, ({ path }) => ({ path, namespace: "styles" }));
      build.onLoad({ filter: /./, namespace: "styles" }, () => ({
        contents: `const sheet = new CSSStyleSheet();
          sheet.replaceSync(${JSON.stringify(laterStyles)});
          document.adoptedStyleSheets = [sheet];`,
      }));
      build.onResolve({ filter: /./ }, async ({ kind, path, resolveDir }) => {
        if (kind !== "dynamic-import") return undefined;
        const found = await build.resolve(path, { kind: "import-statement", resolveDir });
        // Paths go into the files' hashes, which must not depend on where the checkout is.
        return { path: toProjectPath(found.path), errors: found.errors, namespace: "lazy" };
      });
      build.onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => {
        const contents = path.endsWith(".json")
          ? `import "./${entry}"; export { default } from "./${path}";`
          : `import "./${entry}"; import "later-styles"; export * from "./${path}";`;
        return { contents, resolveDir: ROOT };
      });
    },
  };
}

/** Makes an import that `filter` matches mean a file that `step` makes. */
export function builtBy(step: Step, filter: RegExp, fileFor: (path: string) => string): Plugin {
  return {
    name: step.name,
    setup(build) {
      let folder: Promise<string> | undefined;
      build.onResolve({ filter }, async ({ path }) => ({
        path: join(await (folder ??= runStep(step)), fileFor(path)),
      }));
    },
  };
}
