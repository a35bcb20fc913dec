/** The dictionary and its command line, as modules that need no build and no other package. */
import { join, posix } from "node:path";
import { gzipSync } from "node:zlib";
import type * as esbuild from "esbuild";
import { bundleScript } from "../build/bundle.ts";
import { runDeno } from "../deno.ts";
import { type Files, listFiles, under } from "../files.ts";
import { BUILD_DIR, ROOT, toProjectPath } from "../paths.ts";

/** The files that the library reads, by the step that builds them. */
const EMBEDDED: Readonly<Record<string, RegExp>> = {
  engine: /^engine\.wasm$/,
  dictionary: /\.(dawg|commonest\.txt)$/,
  definitions: /\.json$/,
};

/** By a module's path in the checkout: another source text for it, or what to import instead. */
type Substitutes = Readonly<Record<string, { source?: string; external?: string }>>;

function embeddedNames(step: string): string[] {
  return listFiles(join(BUILD_DIR, step)).filter((name) => EMBEDDED[step]?.test(name));
}

const dataPath = (step: string, name: string) => `data/${step}/${name}.js`;

function dataModules(step: string): Files {
  return Object.fromEntries(
    embeddedNames(step).map((name) => {
      const gzipped = gzipSync(Deno.readFileSync(join(BUILD_DIR, step, name)), { level: 9 });
      return [dataPath(step, name), `export default "${gzipped.toString("base64")}";\n`];
    }),
  );
}

/** wasm/built.ts over those modules. Each folder is pure, so a bundler drops one that is unused. */
function builtSource(): string {
  const folders = Object.keys(EMBEDDED).map((step) => {
    const loaders = embeddedNames(step)
      .map((name) => `"${name}": () => import("./${dataPath(step, name)}")`);
    return `export const ${step}Files = /* @__PURE__ */ embeddedFolder({ ${loaders.join()} });`;
  });
  return `import { embeddedFolder } from "./scripts/pack/npm/embedded.ts";\n${folders.join("\n")}`;
}

function substituting(substitutes: Substitutes): esbuild.Plugin {
  const of = (path: string) => substitutes[toProjectPath(path)];
  return {
    name: "substitutes",
    setup(build) {
      build.onResolve({ filter: /^\.\/data\/.*\.js$/ }, ({ path }) => ({ path, external: true }));
      build.onResolve({ filter: /^\./ }, ({ path, resolveDir }) => {
        const external = of(join(resolveDir, path))?.external;
        return external ? { path: external, external: true } : undefined;
      });
      build.onLoad({ filter: /\.ts$/ }, ({ path }) => {
        const contents = of(path)?.source;
        return contents ? { contents, resolveDir: ROOT } : undefined;
      });
    },
  };
}

const RELATIVE_IMPORT = /"(\.[^"]*)\.ts"/g;

/** The `.d.ts` files of `entries` and of all that their types refer to, by path from the root. */
async function declarationsOf(...entries: readonly string[]): Promise<Files> {
  const folder = join(BUILD_DIR, "types");
  // `deno task check` checks the types, which this compiler cannot: it does not know Deno's.
  // deno-fmt-ignore
  const isWritten = await runDeno([
    "run", "--allow-all", "node_modules/@typescript/native-preview/bin/tsgo", ...entries,
    "--declaration", "--emitDeclarationOnly", "--noCheck", "--allowImportingTsExtensions",
    "--module", "nodenext", "--target", "esnext", "--rootDir", ".", "--outDir", folder,
  ]);
  if (!isWritten) throw new Error("The library's types could not be written.");
  const files: Files = {};
  const modules = new Set(entries.map((path) => path.replace(/\.ts$/, "")));
  for (const module of modules) {
    const text = Deno.readTextFileSync(join(folder, `${module}.d.ts`));
    for (const [, path = ""] of text.matchAll(RELATIVE_IMPORT)) {
      modules.add(posix.join(posix.dirname(module), path));
    }
    files[`${module}.d.ts`] = text.replace(RELATIVE_IMPORT, '"$1.js"');
  }
  return files;
}

/** By their path under the package's `lib/`. The build must be up to date. */
export async function libraryFiles(): Promise<Files> {
  const built = { source: builtSource() };
  const bundle = (entry: string, substitutes: Substitutes = {}, options?: esbuild.BuildOptions) =>
    bundleScript(entry, {
      minify: false,
      external: ["node:*"],
      plugins: [substituting({ "wasm/built.ts": built, ...substitutes })],
      ...options,
    });
  const forNode = { target: "node20" };
  const words = await bundle("scripts/words/main.ts", {
    "scripts/words/prepare.ts": { source: "export function prepare() {}" },
  }, forNode);
  return {
    "mod.js": await bundle("wasm/mod.ts", { "wasm/own_words.ts": { external: "./engine.js" } }),
    "engine.js": await bundle("wasm/own_words.ts", {
      "wasm/read_file.ts": { external: "#read_file" },
    }),
    "definitions.js": await bundle("scripts/definitions.ts"),
    "read_file.js": await bundle("wasm/read_file.ts"),
    "fetch_file.js": await bundle("scripts/pack/npm/fetch_file.ts"),
    "words.js": words.replaceAll("deno task words", "letter-rain words")
      .replace("./read_list_worker.ts", "./read_list_worker.js"),
    "read_list_worker.js": await bundle("scripts/words/read_list_worker.ts", {}, {
      ...forNode,
      minify: true,
    }),
    ...Object.assign({}, ...Object.keys(EMBEDDED).map(dataModules)),
    ...under("types/", await declarationsOf("wasm/mod.ts", "scripts/definitions.ts")),
  };
}
