import assert from "node:assert/strict";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { test } from "node:test";
import { tempFolder } from "../../../scripts/test/folder.ts";
import { HOUR_MS } from "../../formats/api/calendar.ts";
import { Store } from "./store.ts";

function openStore(path) {
  const store = new Store(path);
  return Object.assign(store, { [Symbol.dispose]: () => store.close() });
}

test("in a file, keys expire by a sweep and never by Deno, which would panic on a full disk", async () => {
  using folder = tempFolder();
  const path = join(folder.path, "kv");
  using store = openStore(path);
  const write = (name, expireIn) => store.commit([], [{ key: [name], value: name, expireIn }]);
  for (const name of ["due", "renewed", "kept for good"]) await write(name, HOUR_MS);
  await write("renewed", 3 * HOUR_MS);
  await write("kept for good");

  const file = new DatabaseSync(path, { readOnly: true });
  assert.deepEqual(file.prepare("SELECT k FROM kv WHERE expiration_ms >= 0").all(), []);
  file.close();
  assert.equal(await store.sweep(Date.now()), 0);
  assert.equal(await store.sweep(Date.now() + 2 * HOUR_MS), 1);
  assert.equal((await store.get(["renewed"])).value, "renewed");
  await store.sweep(Date.now() + 4 * HOUR_MS);
  assert.deepEqual(await store.list({ prefix: [] }, 10), ["kept for good"]);
});

test("use is counted in Deploy's units: 4 KiB of one read, and 1 KiB of a write", async () => {
  using store = openStore(":memory:");
  await store.commit([], [1, 2, 3].map((at) => ({ key: ["a", at], value: "x".repeat(2000) })));
  await store.list({ prefix: ["a"] }, 10);
  await store.get(["missing"]);
  assert.deepEqual(store.usage, { reads: 4, writes: 3, readUnits: 3, writeUnits: 6 });
});

test("a value that is too large is our fault, and is not taken for a failure of storage", async () => {
  using store = openStore(":memory:");
  await assert.rejects(store.commit([], [{ key: ["a"], value: "x".repeat(70_000) }]), TypeError);
});
