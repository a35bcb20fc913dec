/** A store that the first release wrote, and what that release answered on it. Both are frozen. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { tempFolder } from "../../scripts/test/folder.ts";
import { Client, testServer } from "./testing.ts";

const RECORDED_AT = Date.UTC(2026, 11, 24, 12, 0, 30);

function sample(name) {
  const text = Deno.readTextFileSync(new URL(`../formats/samples/server/${name}`, import.meta.url));
  return text.trim().split("\n").map((line) => JSON.parse(line));
}

/** `actual`, without the fields that later releases have added. */
function known(actual, expected) {
  if (!actual || !expected || typeof expected !== "object") return actual;
  if (Array.isArray(actual)) return actual.map((item, index) => known(item, expected[index]));
  return Object.fromEntries(
    Object.keys(expected).map((key) => [key, known(actual[key], expected[key])]),
  );
}

test("a store of the first release opens whole, and its page's requests are answered as they were", async () => {
  using folder = tempFolder();
  const dataFile = join(folder.path, "kv");
  using kv = await Deno.openKv(dataFile);
  for (const { key, value } of sample("kv.jsonl")) await kv.set(key, value);

  const adminToken = "the-sample-operator";
  await using server = await testServer({ dataFile, adminToken, now: () => RECORDED_AT });
  for (const { path, token, body, status, answer } of sample("requests.jsonl")) {
    // Nobody forfeits by silence, so a duel's view has no countdown to it.
    delete answer.forfeitIn;
    const client = new Client(server.url, token);
    const actual = await (body ? client.post(path, body) : client.get(path));
    assert.deepEqual([actual.status, known(actual.body, answer)], [status, answer], path);
  }
  for (const { key, value } of sample("kv.jsonl").filter(({ key }) => key[0] !== "duel")) {
    assert.equal((await kv.get(key)).value, value, key.join());
  }
});
