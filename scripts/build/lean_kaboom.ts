/**
 * Bundles Kaboom from its source, less the parts that cost us something and that no option turns
 * off. Kaboom is pinned at its last version, and the build fails if a cut no longer fits.
 */
import { basename } from "node:path";
import type { Plugin } from "esbuild";
import { fromRoot } from "../paths.ts";

type Cut = readonly [from: RegExp, to: string];

const CUTS: Readonly<Record<string, readonly Cut[]>> = {
  "kaboom.ts": [
    // Three pictures and a burp, which are 12 KB that do not compress.
    [/import (\w+) from "\.\/assets\/.*/g, "const $1 = null"],
    [/= loadSprite\(null, (ka|boom)SpriteSrc\)/g, "= null"],
    // An AudioContext made before any gesture, which browsers warn of. We have our own sound.
    [/const audio = \(\(\) => \{.*?\}\)\(\)/s, "const audio = { ctx: { suspend() {} } }"],
    // An atlas of 16 MB, on a canvas and again as a texture. We keep our own textures.
    [/(const SPRITE_ATLAS_(?:WIDTH|HEIGHT)) = 2048/g, "$1 = 16"],
  ],
  "app.ts": [
    // Asking for gamepads throws in a frame that may not have them, and that stops the picture.
    [/^\t\tprocessGamepad\(\)$/m, ""],
  ],
};

export const leanKaboom: Plugin = {
  name: "lean-kaboom",
  setup(build) {
    build.onResolve({ filter: /^kaboom$/ }, () => ({
      path: fromRoot("node_modules/kaboom/src/kaboom.ts"),
    }));
    build.onLoad({ filter: /[\\/]kaboom[\\/]src[\\/](kaboom|app)\.ts$/ }, ({ path }) => ({
      contents: (CUTS[basename(path)] ?? []).reduce(cut, Deno.readTextFileSync(path)),
      loader: "ts",
    }));
  },
};

function cut(source: string, [from, to]: Cut): string {
  const result = source.replace(from, to);
  if (result === source) throw new Error(`Kaboom's source has nothing like ${from}`);
  return result;
}
