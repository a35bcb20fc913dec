import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { bundleScript } from "../../../scripts/build/bundle.ts";
import { BUILD_DIR } from "../../../scripts/paths.ts";
import { browserTest } from "../../../scripts/test/browser.ts";
import { firefoxTest } from "../../../scripts/test/firefox.ts";
import RUNS from "./runs.json" with { type: "json" };
import { finalStates } from "./runs_testing.ts";

const runs = Object.keys(RUNS).map((name) => readFileSync(new URL(name, import.meta.url), "utf8"));
const files = {
  engine: readFileSync(`${BUILD_DIR}/engine/engine.wasm`, "base64"),
  english: readFileSync(`${BUILD_DIR}/dictionary/english-1.dawg`, "base64"),
};

async function agreesWithDeno(browser) {
  const script = await bundleScript("game/formats/samples/runs_testing.ts", {
    format: "iife",
    globalName: "samples",
  });
  const page = await browser.newPage();
  const states = await page.evaluate(`(() => {
    ${script}
    return samples.finalStates(...${JSON.stringify([runs, files])});
  })()`);
  assert.deepEqual(states, await finalStates(runs, files));
}

browserTest("the sample runs end in the same state in Chromium as in Deno", agreesWithDeno);
firefoxTest("the sample runs end in the same state in Firefox as in Deno", agreesWithDeno);
