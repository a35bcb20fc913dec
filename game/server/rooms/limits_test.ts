import assert from "node:assert/strict";
import { test } from "node:test";
import { tempFolder } from "../../../scripts/test/folder.ts";
import { HOUR_MS } from "../../formats/api/calendar.ts";
import { CODE_ALPHABET, CODE_LENGTH } from "../../formats/api/codes.ts";
import { ApiError } from "../../formats/api/protocol.ts";
import { REFUSAL_MS } from "../meeting/gate.ts";
import { RATE_LIMITS } from "../http/rate_limit.ts";
import { newPlayer, testServer } from "../testing.ts";
import { joinRoom, Member, openRoom } from "./testing.ts";

const HOMEWORK = { mode: "homework", game: "hand" };
const WRONG_CODE = "BBBBBBBB";

const statusOf = async (answer) => (await answer).status;

function shuffled(session, times) {
  for (let time = 0; time < times; time++) session.act("shuffle");
  return session;
}

test("junk rooms use up nothing but new rooms", async () => {
  await using server = await testServer({ rateLimits: { roomBytes: 5000, bytes: 0 } });
  const host = await openRoom(server.url, HOMEWORK);
  while (await statusOf(newPlayer(server.url).post("rooms")) === 201);
  const ann = await joinRoom(server.url, host.code, "Ann");
  assert.equal(await statusOf(ann.send(1, shuffled(await ann.session(1), 100))), 200);
  server.pass(HOUR_MS);
  await openRoom(server.url);
});

test("after a flood of junk rooms, a teacher waits seconds for hers and not the hour", async () => {
  await using server = await testServer();
  const junk = (length) => Array.from({ length }, () => ({ text: "junk", clue: "x".repeat(200) }));
  for (const length of [200, 20, 1]) {
    const terms = { list: { name: "", language: "en", entries: junk(length) } };
    while (await statusOf(newPlayer(server.url).post("rooms", terms)) === 201);
  }
  server.pass(10_000);
  await openRoom(server.url, { list: { name: "Week 3", language: "en", entries: junk(10) } });
});

test("wrong codes shut out no one with a seat, even after a restart, and tell a stranger nothing", async () => {
  using folder = tempFolder();
  const options = { dataFile: `${folder.path}/kv`, rateLimits: { lobby: 5 } };
  await using before = await testServer(options);
  const { code } = await openRoom(before.url, HOMEWORK);
  const { client: { token } } = await joinRoom(before.url, code, "Ann");
  await using server = await testServer(options);
  const ann = new Member(Object.assign(newPlayer(server.url), { token }), code);

  const guess = (code) => statusOf(server.api.get(`rooms/${code}/invitation`));
  for (let times = 0; times < 10; times++) assert.equal(await guess(code), 200);
  for (let times = 0; times < 5; times++) assert.equal(await guess(WRONG_CODE), 404);
  assert.deepEqual([await guess(WRONG_CODE), await guess(code)], [429, 429]);
  assert.equal(await statusOf(ann.post("/join", { name: "Ann" })), 200);
  assert.equal(await statusOf(ann.send(1, await ann.session(1), { ended: true })), 200);

  // Whether the room was found or not, the answer is held back for longer than looking takes.
  await Promise.all([code, WRONG_CODE].map(async (code) => {
    const askedAt = performance.now();
    assert.equal(await statusOf(new Member(newPlayer(server.url), code).get()), 429);
    assert.ok(performance.now() - askedAt > REFUSAL_MS / 2);
  }));
});

test("a flood from its address leaves a seat its own requests", async () => {
  await using server = await testServer({ rateLimits: { room: 10 } });
  const host = await openRoom(server.url, HOMEWORK);
  const ann = await joinRoom(server.url, host.code, "Ann");
  while (await statusOf(server.api.get(`rooms/${host.code}/invitation`)) === 200);
  assert.equal(await statusOf(ann.send(1, await ann.session(1))), 200);
});

test("every move that is stored is charged for, and none whose commit fails", async (t) => {
  await using server = await testServer({ rateLimits: { seatBytes: 0, bytes: 900 } });
  const host = await openRoom(server.url, HOMEWORK);
  const ann = await joinRoom(server.url, host.code, "Ann");
  const session = shuffled(await ann.session(1), 200);
  const commit = t.mock.method(server.services.store, "commit", () => {
    throw new ApiError("busy", "The disk is full.");
  });
  for (let times = 0; times < 5; times++) assert.equal(await statusOf(ann.send(1, session)), 503);
  commit.mock.restore();
  assert.equal(await statusOf(ann.send(1, session)), 200);

  shuffled(session, 600);
  for (const keep of [false, true]) {
    assert.equal((await ann.send(1, session, { keep })).body.reason, "storage-quota");
  }
});

test("one address finds one of a thousand rooms less often than every hundred hours", () => {
  const hours = CODE_ALPHABET.length ** CODE_LENGTH / 1000 / (RATE_LIMITS.lobby * 60);
  assert.ok(hours > 100, `${hours}`);
});
