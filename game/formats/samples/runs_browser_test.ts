import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { bundleScript } from "../../../scripts/build/bundle.ts";
import { BUILD_DIR } from "../../../scripts/paths.ts";
import { browserTest } from "../../../scripts/test/browser.ts";
import { firefoxTest } from "../../../scripts/test/firefox.ts";
import { editionOf } from "../../rules/session.ts";
import { parseChallenge } from "../challenge.ts";
import { editionFiles } from "../edition_files.ts";
import RUNS from "./transcripts.json" with { type: "json" };
import { finalStates } from "./runs_testing.ts";

const runs = Object.keys(RUNS).map((name) => readFileSync(new URL(name, import.meta.url), "utf8"));
const files = {
  engine: readFileSync(`${BUILD_DIR}/engine/core.wasm`, "base64"),
  editions: Object.fromEntries(
    runs.map((run) => editionFiles(editionOf(parseChallenge(run).setup)))
      .flatMap(({ words, slurs }) => [words, slurs])
      .map((name) => [name, readFileSync(`${BUILD_DIR}/dictionary/${name}`, "base64")]),
  ),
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
