import { relative } from "node:path";
import type { Plugin } from "esbuild";
import { ROOT } from "../paths.ts";

const NAMESPACE = "lazy";
const STYLES = "styles";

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
      build.onResolve({ filter: /^later-styles$/ }, ({ path }) => ({ path, namespace: STYLES }));
      build.onLoad({ filter: /./, namespace: STYLES }, () => ({
        contents: `const sheet = new CSSStyleSheet();
          sheet.replaceSync(${JSON.stringify(laterStyles)});
          document.adoptedStyleSheets = [sheet];`,
      }));
      build.onResolve({ filter: /./ }, async ({ kind, path, resolveDir }) => {
        if (kind !== "dynamic-import") return undefined;
        const found = await build.resolve(path, { kind: "import-statement", resolveDir });
        // Paths go into the files' hashes, which must not depend on where the checkout is.
        const source = relative(ROOT, found.path).replaceAll("\\", "/");
        return { path: source, errors: found.errors, namespace: NAMESPACE };
      });
      build.onLoad({ filter: /./, namespace: NAMESPACE }, ({ path }) => {
        const contents = path.endsWith(".json")
          ? `import "./${entry}"; export { default } from "./${path}";`
          : `import "./${entry}"; import "later-styles"; export * from "./${path}";`;
        return { contents, resolveDir: ROOT };
      });
    },
  };
}
