/** A store that each release wrote, and what that release answered on it. Both are frozen. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { tempFolder } from "../../../scripts/test/folder.ts";
import { accepted, openRoom } from "../../server/rooms/testing.ts";
import { Client, testServer } from "../../server/testing.ts";
import { importClass, parseClassFile } from "../api/class_file.ts";

const RELEASES = [
  { holds: "boards and duels", suffix: "", at: Date.UTC(2026, 11, 24, 12, 0, 30) },
  { holds: "a duel and homework in progress", suffix: "_2", at: Date.UTC(2027, 0, 2, 14, 45) },
  { holds: "a class, a party and a table", suffix: "_3", at: Date.UTC(2027, 2, 10, 12) },
];

const sample = (name) => Deno.readTextFileSync(new URL(name, import.meta.url));
const linesOf = (name) => sample(name).trim().split("\n").map((line) => JSON.parse(line));

/** `actual`, without the fields that later releases have added. */
function known(actual, expected) {
  if (!actual || !expected || typeof expected !== "object") return actual;
  if (Array.isArray(actual)) return actual.map((item, index) => known(item, expected[index]));
  return Object.fromEntries(
    Object.keys(expected).map((key) => [key, known(actual[key], expected[key])]),
  );
}

for (const [index, { holds, suffix, at }] of RELEASES.entries()) {
  test(`release ${index + 1}'s store, with ${holds}, answers as it did`, async () => {
    using folder = tempFolder();
    const dataFile = `${folder.path}/kv`;
    using kv = await Deno.openKv(dataFile);
    const stored = linesOf(`server/kv${suffix}.jsonl`)
      .map(({ key, value, utf8 }) => ({ key, value: value ?? new TextEncoder().encode(utf8) }));
    for (const { key, value } of stored) await kv.set(key, value);

    const adminToken = "the-sample-operator";
    await using server = await testServer({ dataFile, adminToken, now: () => at });
    for (const { path, token, body, status, answer } of linesOf(`server/requests${suffix}.jsonl`)) {
      // Nobody forfeits by silence, so a duel has no countdown to it, and no revision to restart it.
      delete answer.forfeitIn;
      if (suffix === "_2" && path.startsWith("duels")) delete answer.revision;
      const client = new Client(server.url, token);
      const actual = await (body ? client.post(path, body) : client.get(path));
      assert.deepEqual([actual.status, known(actual.body, answer)], [status, answer], path);
    }
    // A duel has been played on, and a party has noted that its host is there.
    const atRest = stored.filter(({ key }) => key[0] !== "duel" && key[2] !== "live");
    for (const { key, value } of atRest) {
      assert.deepEqual((await kv.get(key)).value, value, key.join());
    }
  });
}

test("version 1 of a class's file imports whole", async () => {
  await using server = await testServer({}, RELEASES[2].at);
  const file = parseClassFile(sample("device/class.json"));
  const teacher = await openRoom(server.url, { use: "class", name: file.name });
  await importClass(
    file,
    async (path, body) => accepted(await (body ? teacher.post(path, body) : teacher.get(path))),
  );

  server.pass(1000);
  const { pupils, rounds } = accepted(await teacher.get("/class"));
  assert.deepEqual(pupils.map(({ name, group }) => `${name}/${group}`), [
    "Zoë/Red",
    "Tom/Red",
    "Mia/Blue",
  ]);
  assert.deepEqual(pupils[1].supports, { words: 2, tiles: true });
  assert.deepEqual(rounds.map(({ activity }) => activity), ["practise", "test"]);
  const { runs } = accepted(await teacher.get(`/pupils/${pupils[0].id}`));
  assert.deepEqual(runs.map(({ words }) => words.flatMap(({ typed }) => typed)), [["untill"], [
    "its",
  ]]);
});
