import type { Plugin } from "esbuild";

/**
 * Leaves ICU's skeletons (`{n, number, ::percent}`) and their tables out of the message parser.
 * `deno task check` refuses a message that has one.
 */
export const leanMessages: Plugin = {
  name: "lean-messages",
  setup(build) {
    build.onLoad({ filter: /icu-messageformat-parser[\\/]index\.js$/ }, ({ path }) => ({
      contents: Deno.readTextFileSync(path)
        .replace(/^import .*icu-skeleton-parser.*/, "")
        .replace("= getBestPattern(skeleton, this.locale)", "= skeleton"),
    }));
  },
};
