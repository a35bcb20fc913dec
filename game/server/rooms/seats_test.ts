import assert from "node:assert/strict";
import { test } from "node:test";
import { tempFolder } from "../../../scripts/test/folder.ts";
import { MAX_PLAYERS } from "../../formats/api/rooms.ts";
import { HAND } from "../../rules/hand/rules.ts";
import { startSession } from "../../rules/testing.ts";
import { newPlayer, testServer } from "../testing.ts";
import { MAX_SEATS } from "./room.ts";
import { begin, classOf, errorOf, joinRoom, Member, openRoom, seen } from "./testing.ts";

test("names are screened, equal ones are told apart, and a player who comes back is the same", async () => {
  await using server = await testServer();
  const [host, ann] = await classOf(server, {}, "Ann", "ann", "Ann (2)", "Ann");
  const rude = new Member(newPlayer(server.url), host.code).post("/join", { name: "sh1t" });
  assert.equal(await errorOf(rude), "bad-name");
  const names = async () => (await seen(server, host)).standings.map(({ name }) => name);
  assert.deepEqual(await names(), ["Ann", "ann (2)", "Ann (2) (2)", "Ann (3)"]);

  await ann.post("/leave");
  assert.equal((await names()).length, 3);
  for (let times = 0; times < 2; times++) await ann.post("/join", { name: "Annie" });
  assert.deepEqual(await names(), ["Ann", "ann (2)", "Ann (2) (2)", "Ann (3)"]);
});

test("of seventy who come at once through two servers, sixty get seats; a deserted one is freed", async () => {
  using folder = tempFolder();
  await using one = await testServer({ dataFile: `${folder.path}/kv` });
  await using two = await testServer({ dataFile: `${folder.path}/kv` });
  const host = await openRoom(one.url);
  const knock = (url) => new Member(newPlayer(url), host.code).post("/join", { name: "Sam" });
  const answers = await Promise.all(
    Array.from({ length: 70 }, (_, index) => knock([one, two][index % 2].url)),
  );
  const seated = answers.filter(({ status }) => status === 200);
  assert.equal(new Set(seated.map(({ body }) => body.you)).size, MAX_PLAYERS);
  assert.equal(answers.filter(({ body }) => body.error === "room-full").length, 10);

  for (const round of [1, 2]) {
    assert.equal(await errorOf(knock(one.url)), "room-full");
    await host.post("/start", { round });
    await host.post("/stop", { round });
  }
  assert.equal((await knock(one.url)).body.standings.length, MAX_PLAYERS);
});

test("one who has left sees nobody, is in the host's view, and stays out of a locked room", async () => {
  await using server = await testServer();
  const [host, ann, bob] = await classOf(server, { game: "hand" }, "Ann", "Bob", "Cat");
  await bob.post("/leave");
  await begin(server, host);
  await ann.send(1, await ann.session(1));
  await ann.post("/leave");
  await host.post("/lock", { locked: true });
  assert.deepEqual((await seen(server, bob)).standings, []);
  assert.equal(await errorOf(bob.post("/join", { name: "Bob" })), "room-locked");
  assert.deepEqual((await host.view()).left.map(({ name }) => name), ["Ann", "Bob"]);
  for (const player of [1, 2]) await host.post("/remove", { player });
  assert.deepEqual((await seen(server, host)).left, []);
  assert.equal(
    await errorOf(ann.send(1, { recording: startSession(HAND, 1).recording })),
    "removed",
  );
});

test("seats that were left unused come free, and those with results do not", async () => {
  await using server = await testServer();
  const [host, ann] = await classOf(server, { mode: "homework", game: "hand" }, "Ann");
  await ann.send(1, await ann.session(1));
  await ann.post("/leave");
  let revision = 0;
  for (let times = 0; times < MAX_SEATS + 5; times++) {
    const { body } = await (await joinRoom(server.url, host.code, "Sam")).post("/leave");
    assert.ok(body.revision > revision);
    ({ revision } = body);
  }
  await joinRoom(server.url, host.code, "Bob");
  const { pupils } = (await host.get("/results")).body;
  assert.deepEqual(pupils.map(({ name, lastRound }) => [name, lastRound]), [["Ann", 1], [
    "Bob",
    0,
  ]]);
});
