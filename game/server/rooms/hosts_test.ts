import assert from "node:assert/strict";
import { test } from "node:test";
import { DAY_MS } from "../../formats/api/calendar.ts";
import { newPlayer, testServer } from "../testing.ts";
import { begin, classOf, errorOf, keysOf, Member } from "./testing.ts";

test("a player cannot act as the host, and a stranger cannot act at all", async () => {
  await using server = await testServer();
  const [host, ann] = await classOf(server, {}, "Ann", "Bob");
  const stranger = new Member(newPlayer(server.url), host.code);
  const before = await host.view();
  const body = { round: 1, player: 2, locked: true };
  for (const [member, error] of [[ann, "not-the-host"], [stranger, "not-your-room"]]) {
    for (const path of ["/start", "/stop", "/lock", "/remove", "/delete"]) {
      assert.equal(await errorOf(member.post(path, body)), error, path);
    }
    for (const path of ["/results", "/runs/2/1"]) {
      assert.equal(await errorOf(member.get(path)), error, path);
    }
  }
  for (const path of ["", "/settings"]) {
    assert.equal(await errorOf(stranger.get(path)), "not-your-room");
  }
  assert.equal(await errorOf(server.api.get(`rooms/${host.code}`)), "unauthorised");
  assert.equal((await host.view()).revision, before.revision);
  assert.ok(!JSON.stringify(await keysOf(server)).includes(ann.client.token));
});

test("a pass makes one more device a host, once; only a spare key outlasts half an hour", async () => {
  await using server = await testServer();
  const [host, ann] = await classOf(server, {}, "Ann");
  const device = () => new Member(newPlayer(server.url), host.code);
  const [first, late, spare] = [1, 2, 3].map(() => crypto.randomUUID());
  assert.equal(await errorOf(ann.post("/passes", { pass: first })), "not-the-host");
  await host.post("/passes", { pass: first });
  assert.equal(await errorOf(ann.post("/claim", { pass: first })), "not-the-host");
  const laptop = device();
  for (const _ of ["lost", "again"]) await laptop.post("/claim", { pass: first });
  assert.equal((await laptop.get("/results")).status, 200);
  assert.equal((await device().post("/claim", { pass: first })).body.reason, "used-pass");

  await laptop.post("/passes", { pass: late });
  assert.equal((await host.post("/passes", { pass: spare, spare: true })).body.hasSpareKey, true);
  server.pass(20 * DAY_MS);
  assert.equal((await device().post("/claim", { pass: late })).body.reason, "used-pass");
  assert.equal((await device().post("/claim", { pass: spare })).body.hasSpareKey, false);
  assert.equal((await device().post("/claim", { pass: spare })).status, 403);
  // A private link that a user has saved may hold the maker's secret.
  assert.equal((await device().post("/claim", { pass: host.client.token })).body.you, null);
});

test("with the host gone a round runs on, and the players can start the next unless it is locked", async () => {
  await using server = await testServer();
  const [host, ann] = await classOf(server, { minutes: 3 }, "Ann");
  await begin(server, host);
  server.pass(150_000);
  assert.equal((await ann.view()).canStart, false);
  server.pass(60_000);
  assert.equal((await ann.post("/start", { round: 2 })).body.round, 2);

  await host.post("/lock", { locked: true });
  server.pass(600_000);
  assert.equal(await errorOf(ann.post("/start", { round: 3 })), "not-the-host");
});
