import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { pathToFileURL } from "node:url";
import { isTest } from "../../../scripts/check/imports.ts";
import { listFiles } from "../../../scripts/files.ts";
import { fromRoot } from "../../../scripts/paths.ts";

/** These are programs, not modules: starting things is their job. */
const ENTRY = /^bench\/|\/main\.tsx$|\/sw\.ts$|\/too_old\.ts$|_worker\.ts$|\/test_page\.ts$/;

test("importing a module makes no request, sets no timer and reads no storage", async () => {
  // The timers are accessors, which cannot be mocked, until they have been assigned.
  Object.assign(globalThis, { setTimeout, setInterval });
  const spies = ["fetch", "setTimeout", "setInterval", "addEventListener"]
    .map((name) => mock.method(globalThis, name));
  spies.push(mock.method(Storage.prototype, "getItem"));
  const paths = listFiles(fromRoot("game/client"))
    .filter((path) => /\.tsx?$/.test(path) && !isTest(path) && !ENTRY.test(path));
  // There is no `document` here either, so a module that touches the page throws.
  for (const path of paths) await import(pathToFileURL(fromRoot("game/client", path)).href);
  const calls = spies.map((spy) => spy.mock.callCount());
  mock.restoreAll();
  assert.ok(paths.length > 150);
  assert.deepEqual(calls, [0, 0, 0, 0, 0]);
});
