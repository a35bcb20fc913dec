/** The npm package: the library, and a command for the game and for `words`. */
import { createTarGzip } from "nanotar";
import manifest from "../../package.json" with { type: "json" };
import { bundleScript } from "../build/bundle.ts";
import { type Files, under } from "../files.ts";
import { fromRoot } from "../paths.ts";
import { builtFiles, notices, SERVER_FILE, serverScript } from "./contents.ts";
import { libraryFiles } from "./library.ts";

export const TARBALL = `${manifest.name}-${manifest.version}.tgz`;

/** nanotar cuts a longer name short, and says nothing. */
const MAX_TAR_NAME = 100;

/**
 * Compressed copies cannot be compressed again, so each adds its whole size. Browsers take Brotli
 * only from HTTPS or localhost, so gzip is the one that a home or school network uses. Definitions
 * are fetched a few kilobytes at a time, and need neither.
 */
const LEFT_OUT = /\.(map|br)$|\/definitions-.*\.gz$/;

/** The package's `lib/` folder. The build must be up to date. */
export async function libFiles(): Promise<Files> {
  return {
    ...await libraryFiles(),
    "cli.js": await bundleScript("scripts/pack/npm/cli.ts", {
      platform: "node",
      target: "node20",
      minify: false,
      banner: { js: "#!/usr/bin/env node" },
      define: { PINNED_DENO: JSON.stringify(/deno@\S+/.exec(manifest.scripts.prepare)?.[0]) },
    }),
    [SERVER_FILE]: await serverScript(),
    ...under("dist/", builtFiles(LEFT_OUT)),
    ...notices(),
  };
}

/** What `npm pack` would write, for a machine that has no npm. */
export async function tarball(): Promise<Uint8Array> {
  const files = under("package/", {
    // It is built already, and has no sources to prepare.
    "package.json": `${JSON.stringify({ ...manifest, scripts: undefined }, null, 2)}\n`,
    "README.md": Deno.readFileSync(fromRoot("README.md")),
    "LICENSE": Deno.readFileSync(fromRoot("LICENSE")),
    ...under("lib/", await libFiles()),
  });
  return await createTarGzip(
    Object.entries(files).map(([name, data]) => {
      if (name.length > MAX_TAR_NAME) throw new Error(`This name is too long for tar: ${name}`);
      const isCommand = name === `package/${manifest.bin["letter-rain"]}`;
      return { name, data, attrs: { mode: isCommand ? "755" : "644" } };
    }),
  );
}
