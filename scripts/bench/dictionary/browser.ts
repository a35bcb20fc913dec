import { fromRoot } from "../../paths.ts";
import type { Figures, Suite } from "../suite.ts";
import { engineBytes, listFor } from "./inputs.ts";
import { LOOKUP_CASES } from "./lookups.ts";
import type { Job, runLookups } from "./page.ts";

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
      entryPoints: [fromRoot("scripts/bench/dictionary/page.ts")],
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

async function runInChromium(job: Job): Promise<Record<string, Figures>> {
  const content = await bundlePage();
  const { launchChromium } = await import("../../test/browser.ts");
  await using browser = await launchChromium(["--js-flags=--expose-gc"]);
  const page = await browser.newPage();
  await page.route(BLANK_PAGE, (route) => route.fulfill({ headers: ISOLATED, body: "" }));
  await page.goto(BLANK_PAGE);
  await page.addScriptTag({ content });
  return await page.evaluate((sent) => bench.runLookups(sent), job);
}

/** One visit serves all the cases, as it takes seconds to build the contestants. */
let visit: Promise<Record<string, Figures>> | undefined;

/** The lookup cases, in Chromium. */
export const browserSuite: Suite = {
  name: "chromium",
  cases: LOOKUP_CASES.map(({ name, unit }) => ({
    name,
    unit,
    async run(options) {
      visit ??= runInChromium({
        wasm: await engineBytes(),
        list: JSON.stringify(await listFor(options)),
      });
      return (await visit)[name] ?? {};
    },
  })),
};
