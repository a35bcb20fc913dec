import assert from "node:assert/strict";
import { test } from "node:test";
import * as esbuild from "esbuild";
import { listFiles } from "../files.ts";
import { fromRoot, ROOT } from "../paths.ts";
import { readNotices } from "./site.ts";

/** The packages that the page, its styles, its workers and the server take anything from. */
async function bundledPackages() {
  const client = listFiles(fromRoot("game/client"))
    .filter((path) => /(\/main\.tsx|\/sw\.ts|_worker\.ts|\.css)$/.test(path))
    .map((path) => `game/client/${path}`);
  const { metafile } = await esbuild.build({
    absWorkingDir: ROOT,
    entryPoints: [...client, "scripts/pack/server.ts"],
    bundle: true,
    format: "esm",
    jsx: "automatic",
    jsxImportSource: "preact",
    loader: { ".woff2": "file", ".svg": "file" },
    external: ["node:*"],
    outdir: "unwritten",
    metafile: true,
    write: false,
  }).finally(esbuild.stop);
  const packageOf = (path) => path.match(/.*node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? [];
  return [...new Set(Object.keys(metafile.inputs).flatMap(packageOf))];
}

test("every package whose code or font ships has its notice", async () => {
  const credited = [...readNotices().matchAll(/the npm package (\S+)/g)].map(([, name]) => name);
  const bundled = await bundledPackages();
  assert.ok(bundled.includes("kaboom") && bundled.includes("hono"));
  assert.deepEqual(bundled.filter((name) => !credited.includes(name)), []);
});
