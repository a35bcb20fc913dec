import assert from "node:assert/strict";
import { test } from "node:test";
import { readFiles, writeFiles } from "../files.ts";
import { tempFolder } from "../test/folder.ts";
import { writeDist } from "./dist.ts";

test("a build mends what an interrupted one left, and removes what is stale", async () => {
  using folder = tempFolder();
  const files = { "index.html": "page", "assets/main-1.js": "code" };
  await writeDist(folder.path, files);
  const whole = readFiles(folder.path);
  writeFiles(folder.path, { "assets/main-1.js": "co", "assets/main-0.js": "old" });
  await writeDist(folder.path, files);
  assert.deepEqual(readFiles(folder.path), whole);
});
