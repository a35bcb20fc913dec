import { fromRoot } from "../../paths.ts";
import { once, type Options, type Suite } from "../suite.ts";
import { engineBytes, listFor } from "./inputs.ts";
import { LOOKUP_CASES, type runLookups } from "./lookups.ts";

/** The bundle's exports, as the page sees them. */
declare const bench: { runLookups: typeof runLookups };

/** Nothing listens here: the request is answered before it leaves the browser. */
const BLANK_PAGE = "http://localhost/";
/** An isolated page's clock ticks every 5 µs, not every 100. */
const ISOLATED = {
  "Content-Type": "text/html",
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

async function bundlePage(): Promise<string> {
  const esbuild = await import("esbuild");
  try {
    const { outputFiles } = await esbuild.build({
      entryPoints: [fromRoot("scripts/bench/dictionary/lookups.ts")],
      bundle: true,
      globalName: "bench",
      // mitata looks for other runtimes' modules, and does without them.
      external: ["node:*", "bun:*", "os", "@mitata/counters"],
      write: false,
    });
    return outputFiles.map(({ text }) => text).join("\n");
  } finally {
    await esbuild.stop();
  }
}

/** One visit serves all the cases, as it takes seconds to build the contestants. */
const visit = once(async (options: Options) => {
  const job = [await engineBytes(), JSON.stringify(await listFor(options))] as const;
  const content = await bundlePage();
  const { launchChromium } = await import("../../test/browser.ts");
  await using browser = await launchChromium(["--js-flags=--expose-gc"]);
  const page = await browser.newPage();
  await page.route(BLANK_PAGE, (route) => route.fulfill({ headers: ISOLATED, body: "" }));
  await page.goto(BLANK_PAGE);
  await page.addScriptTag({ content });
  return await page.evaluate((sent) => bench.runLookups(...sent), job);
});

/** The lookup cases, in Chromium. */
export const browserSuite: Suite = {
  name: "chromium",
  cases: LOOKUP_CASES.map(({ name, unit }) => (
    { name, unit, run: async (options) => (await visit(options))[name] ?? {} }
  )),
};
