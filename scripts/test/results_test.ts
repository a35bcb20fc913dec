import assert from "node:assert/strict";
import { test } from "node:test";
import { deno } from "../deno.ts";
import { tempFolder } from "./folder.ts";
import { countResults, summarise } from "./results.ts";

const SUITE = `
import { describe, it, test } from "node:test";
test("passes", () => {});
test("fails", () => { throw new Error("<testcase>") });
test("is skipped", { skip: true }, () => {});
describe("a suite", () => {
  it("passes", () => {});
  describe("within it", () => { it("passes", () => {}); it("fails", () => { throw new Error() }) });
});`;

test("the closing line counts each test of a real report once, and no suite", async () => {
  using temporary = tempFolder();
  const folder = temporary.path;
  await Deno.writeTextFile(`${folder}/sample_test.js`, SUITE);
  await deno(["test", "--allow-all", "--no-config", "--junit-path=report.xml"], { cwd: folder })
    .output();
  const results = countResults(await Deno.readTextFile(`${folder}/report.xml`));
  assert.equal(summarise(results), "3 passed, 2 failed, 1 skipped");
});
