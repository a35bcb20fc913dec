import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { tempFolder } from "../../../scripts/test/folder.ts";
import { DAY_MS } from "../../formats/api/calendar.ts";
import { newPlayer, testServer } from "../testing.ts";
import { classOf, errorOf, keysOf, LIST, Member, scores, seen } from "./testing.ts";

test("a removed player's name and runs go, and they cannot come straight back", async () => {
  await using server = await testServer();
  const [host, ann, bob] = await classOf(server, { mode: "homework", game: "hand" }, "Ann", "Bob");
  const session = await bob.session(1);
  await bob.send(1, session);
  const news = bob.get(`?after=${(await seen(server, bob)).revision}`);
  assert.deepEqual(scores((await host.post("/remove", { player: 2 })).body), [["Ann", 1, 0]]);
  for (const answer of [news, bob.post("/join", { name: "Rob" }), bob.send(1, session)]) {
    assert.equal(await errorOf(answer), "removed");
  }
  assert.doesNotMatch(JSON.stringify(await keysOf(server)), /Bob|run1-/);

  const disguised = new Member(newPlayer(server.url), host.code);
  assert.equal(await errorOf(disguised.post("/join", { name: "Rob" })), "room-locked");
  await ann.send(1, await ann.session(1));
  await ann.post("/leave");
  assert.equal((await ann.post("/join", { name: "Ann" })).body.you, 1);
  await host.post("/lock", { locked: false });
  assert.equal((await disguised.post("/join", { name: "Cat" })).status, 200);
  // One who was removed by mistake begins again.
  assert.deepEqual(scores((await bob.post("/join", { name: "Bob" })).body), [["Bob", 1, 0]]);
});

test("a name that is deleted, or expires, is gone from the bytes of the file and its log", async () => {
  using folder = tempFolder();
  await using server = await testServer({ dataFile: `${folder.path}/kv` });
  const names = ["Zebedee", "Ysolde", "Xanthe"];
  const namesOnDisk = () => {
    const bytes = readdirSync(folder.path).map((name) => readFileSync(`${folder.path}/${name}`));
    return names.filter((name) => bytes.some((file) => file.includes(name)));
  };
  const [host] = await classOf(server, {}, "Zebedee", "Ysolde");
  await classOf(server, {}, "Xanthe");
  assert.deepEqual(namesOnDisk(), names);
  await host.post("/remove", { player: 1 });
  assert.deepEqual(namesOnDisk(), ["Ysolde", "Xanthe"]);
  await host.post("/delete");
  assert.deepEqual(namesOnDisk(), ["Xanthe"]);
  await server.services.store.sweep(Date.now() + 32 * DAY_MS);
  assert.deepEqual(namesOnDisk(), []);
});

test("deleting a room leaves no key, and so does nothing to any other", async () => {
  await using server = await testServer();
  const [other] = await classOf(server, {}, "Zoe");
  const before = await keysOf(server);
  const [host, ann] = await classOf(server, { mode: "homework", game: "hand", list: LIST }, "Ann");
  for (let round = 1; round <= 23; round++) await ann.send(round, await ann.session(round));
  await host.post("/delete");
  assert.deepEqual(await keysOf(server), before);
  assert.equal(await errorOf(ann.get()), "not-found");
  assert.equal((await other.view()).standings.length, 1);
});

test("a room is gone 30 days after its last use, and each use renews every key", async () => {
  await using server = await testServer();
  const [host, ann] = await classOf(server, { mode: "homework", game: "hand" }, "Ann");
  for (let round = 1; round <= 12; round++) await ann.send(round, await ann.session(round));
  const stamps = async () => (await keysOf(server)).map(({ versionstamp }) => versionstamp);
  const before = await stamps();
  server.pass(30 * DAY_MS - 60_000);
  assert.equal((await host.view()).standings.length, 1);
  const after = await stamps();
  assert.equal(after.filter((stamp) => !before.includes(stamp)).length, before.length);

  server.pass(30 * DAY_MS - 60_000);
  assert.equal((await ann.get()).status, 200);
  server.pass(30 * DAY_MS);
  assert.equal(await errorOf(host.get()), "not-found");
});
