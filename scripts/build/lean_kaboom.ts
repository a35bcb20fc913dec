/**
 * Bundles Kaboom from its source, less the parts that cost us something and that no option turns
 * off. Kaboom is pinned at its last version, and the build fails if an edit no longer fits.
 */
import * as esbuild from "esbuild";
import { KABOOM_PARTS } from "../../game/client/stage/kaboom_parts.ts";
import { fromRoot } from "../paths.ts";
import type { Step } from "./cache.ts";
import { builtBy, type Edit, editing } from "./plugins.ts";

const EDITS: Readonly<Record<string, readonly Edit[]>> = {
  "kaboom.ts": [
    // What it hands out. All that only the rest needed is then dead code.
    [
      /(const ctx: KaboomCtx = \{).*?\n\t\}/s,
      `$1 ${KABOOM_PARTS.join().replace("WHITE", "WHITE: Color.WHITE")} }`,
    ],
    // Three pictures and a burp, which are 12 KB that do not compress.
    [/import (\w+) from "\.\/assets\/.*/g, "const $1 = null"],
    [/= loadSprite\(null, (ka|boom)SpriteSrc\)/g, "= null"],
    // An AudioContext made before any gesture, which browsers warn of. We have our own sound.
    [/const audio = \(\(\) => \{.*?\}\)\(\)/s, "const audio = { ctx: { suspend() {} } }"],
    // An atlas of 16 MB, on a canvas and again as a texture. We keep our own textures.
    [/(const SPRITE_ATLAS_(?:WIDTH|HEIGHT)) = 2048/g, "$1 = 16"],
    // A blue screen for errors, which alone needs all the code for text.
    [/(function handleErr\(err: Error\) \{).*?\n\t\}/s, "$1 reportError(err) }"],
    // The debug overlay, and a search for collisions among objects, of which we have none.
    [/^\t+(if \(gopt\.debug !== false\) drawDebug|checkFrame)\(\)$/gm, ""],
    // It draws on every frame, and has no way to leave one out.
    [/(frameStart\(\)\s*drawFrame\(\)\s*frameEnd\(\))/, "if (gopt.hasFrame()) { $1 }"],
    // It ignores a resize in fullscreen, as if only its own canvas could be the fullscreen element.
    [/(app\.onResize\(\(\) => \{)\s*if \(app\.isFullscreen\(\)\) return/, "$1"],
  ],
  "app.ts": [
    // Asking for gamepads throws in a frame that may not have them, and that stops the picture.
    [/^\t\tprocessGamepad\(\)$/m, ""],
  ],
  // The batch is grown anew in plain arrays for every draw call, which is a third of a busy frame.
  "gfx.ts": [
    [/vqueue: number\[\] = \[\]/, "vqueue = new Float32Array(2 ** 16); vcount = 0"],
    [/iqueue: number\[\] = \[\]/, "iqueue = new Uint16Array(2 ** 14); icount = 0"],
    [/this\.([vi])queue\.length/g, "this.$1count"],
    [/this\.([vi])queue\.push\((.*)\)/g, "this.$1queue[this.$1count++] = $2"],
    [/new \w+Array\(this\.([vi])queue\)/g, "this.$1queue.subarray(0, this.$1count)"],
    [/this\.([vi])queue = \[\]/g, "this.$1count = 0"],
  ],
};

const kaboomStep: Step = {
  name: "kaboom",
  inputs: [
    "scripts/build/lean_kaboom.ts",
    "scripts/build/plugins.ts",
    "game/client/stage/kaboom_parts.ts",
  ],
  async make() {
    const { outputFiles } = await esbuild.build({
      entryPoints: [fromRoot("node_modules/kaboom/src/kaboom.ts")],
      bundle: true,
      format: "esm",
      plugins: Object.entries(EDITS).map(([file, edits]) =>
        editing(new RegExp(`\\b${file}$`), edits)
      ),
      logLevel: "silent",
      write: false,
    });
    // Kaboom is one long function, and esbuild drops no dead code inside a function.
    const { minify } = await import("terser");
    const options = { module: true, mangle: false, compress: { defaults: false, unused: true } };
    const { code = "" } = await minify(outputFiles.map(({ text }) => text), options);
    return { "kaboom.js": code };
  },
};

/** Makes `import "kaboom"` mean the lean one. */
export const leanKaboom: esbuild.Plugin = builtBy(kaboomStep, /^kaboom$/, () => "kaboom.js");
