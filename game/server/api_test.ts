import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import * as fc from "fast-check";
import { tempFolder } from "../../scripts/test/folder.ts";
import { DAY_MS } from "../formats/api/calendar.ts";
import { wrap } from "../formats/envelope.ts";
import { makeReplay } from "../formats/replay.ts";
import { currentRules, GAME_IDS } from "../rules/games.ts";
import { createSetup } from "../rules/session.ts";
import { sitDown } from "./duels/testing.ts";
import { networkOf, RATE_LIMITS } from "./http/rate_limit.ts";
import { Client, runOn, testServer } from "./testing.ts";

const NO_LIMITS = Object.fromEntries(Object.keys(RATE_LIMITS).map((kind) => [kind, Infinity]));

function assertNoFault({ status, body }) {
  assert.ok(status < 500, JSON.stringify(body));
  if (status >= 400) {
    assert.deepEqual([typeof body.error, typeof body.message], ["string", "string"]);
  }
}

test("health says whether storage is durable", async () => {
  using folder = tempFolder();
  for (const [dataFile, durable] of [[":memory:", false], [join(folder.path, "a", "kv"), true]]) {
    await using server = await testServer({ dataFile });
    const { body } = await server.api.get("health");
    assert.deepEqual([body.ok, body.durable], [true, durable]);
  }
});

test("a busy port and a file that is no database are named in the error", async () => {
  await using server = await testServer();
  const port = Number(new URL(server.url).port);
  await assert.rejects(testServer({ port }), new RegExp(`Port ${port} is in use`));
  using folder = tempFolder();
  const dataFile = join(folder.path, "essay.txt");
  const essay = "Not a database. ".repeat(100);
  await Deno.writeTextFile(dataFile, essay);
  await assert.rejects(testServer({ dataFile }), /essay\.txt cannot be opened as a KV file/);
  assert.equal(await Deno.readTextFile(dataFile), essay);
});

test("a bad request gets a 4xx with a code and a message, which no cache may keep", async () => {
  await using server = await testServer();
  const post = (body, more) => ({ method: "POST", body, ...more });
  const endless = new ReadableStream({
    start(stream) {
      stream.enqueue(new Uint8Array(70_000).fill(32));
      stream.close();
    },
  });
  const cases = [
    ["scores", post("{"), 400, "malformed"],
    ["scores", post(""), 400, "malformed"],
    ["scores", post("null"), 400, "malformed"],
    ["scores", post("[".repeat(60_000)), 400, "malformed"],
    ["scores", post(new Uint8Array([0xff, 0xfe])), 400, "malformed"],
    ["scores", post(`{"name":"Ann","score":9999}`), 400, "malformed"],
    ["scores", post(`{"version":2}`), 400, "unknown-version"],
    ["scores", post("{}", { headers: { "Content-Type": "text/plain" } }), 415, "not-json"],
    ["tickets", post(`{"version":1,"count":21}`), 400, "malformed"],
    ["scores?version=2", {}, 400, "unknown-version"],
    ["scores?game=chess", {}, 400, "malformed"],
    ["scores?game=__proto__", {}, 400, "malformed"],
    ["scores?limit=101", {}, 400, "malformed"],
    ["scores?period=daily&date=2027-13-01", {}, 400, "malformed"],
    [`scores/${"0".repeat(24)}/replay`, {}, 404, "not-found"],
    ["duels/nonsense/invitation", {}, 404, "not-found"],
    ["nothing", {}, 404, "not-found"],
    ["../api", {}, 404, "not-found"],
    ["rooms/BCDFGHJK/", {}, 401, "unauthorised"],
    ["admin/records", {}, 404, "not-found"],
    ["scores", { method: "PUT" }, 405, "wrong-method"],
    ["scores", post(" ".repeat(70_000)), 413, "too-large"],
    ["scores", post(endless), 413, "too-large"],
  ];
  for (const [path, init, status, error] of cases) {
    const answer = await server.api.send(path, init);
    assert.deepEqual([answer.status, answer.body.error], [status, error], path);
    assert.ok(answer.body.message.length > 10 && answer.body.message.length <= 200);
    assert.equal(answer.headers.get("Cache-Control"), "no-store");
  }
});

test("too many requests are refused until the minute is over, whatever a header claims", async () => {
  await using server = await testServer({ rateLimits: { read: 3 } });
  const read = (index) =>
    server.api.send("scores", { headers: { "X-Forwarded-For": `192.0.2.${index}` } });
  for (const index of [1, 2, 3]) assert.equal((await read(index)).status, 200);
  const { status, body } = await read(4);
  assert.deepEqual([status, body.error], [429, "too-frequent"]);
  assert.equal((await server.api.post("tickets")).status, 201);
  server.pass(body.retryAfter * 1000);
  assert.equal((await read(5)).status, 200);
});

test("an IPv6 household counts as one address", () => {
  assert.equal(networkOf("2001:db8:0:1::7"), networkOf("2001:db8:0:1:a:b:c:d"));
  assert.equal(networkOf("2001:db8::1:2:3:4"), "2001:db8:0:0");
  assert.notEqual(networkOf("2001:db8:0:1::7"), networkOf("2001:db8:0:2::7"));
  assert.notEqual(networkOf("::ffff:192.0.2.1"), networkOf("::ffff:192.0.2.2"));
});

test("a school of 400 at one address can each enter a run in the same minute, leaving no trace of it", async () => {
  await using server = await testServer();
  const children = await Promise.all(Array.from({ length: 400 }, async () => {
    const { tickets } = (await server.api.post("tickets", { count: 20 })).body;
    return runOn(tickets[0], "Child").submission;
  }));
  server.pass(DAY_MS);
  await Promise.all(
    children.map(async (run) => {
      const answers = [
        await server.api.post("scores", run),
        await server.api.get("scores?game=hand"),
        await server.api.post("tickets"),
      ];
      assert.deepEqual(answers.map(({ status }) => status), [201, 200, 201]);
      assert.ok(answers.every(({ headers }) => !headers.has("Set-Cookie")));
    }),
  );
  const everything = await server.services.store.list({ prefix: [] }, 1000);
  assert.doesNotMatch(JSON.stringify(everything), /127\.0\.0\.1/);
});

test("the operator's routes need the token, and guessing it is slowed", async () => {
  const adminToken = "a-long-enough-token";
  await using server = await testServer({ adminToken });
  const statusFor = async (token) =>
    (await new Client(server.url, token).get("admin/records")).status;
  assert.equal(await statusFor(adminToken), 200);
  for (let guess = 0; guess < RATE_LIMITS.guess; guess++) assert.equal(await statusFor(guess), 401);
  assert.equal(await statusFor(adminToken), 429);
});

test("no replay, however mangled or invented, makes the server fail", async () => {
  await using server = await testServer({ rateLimits: NO_LIMITS });
  const ticket = await server.api.ticket();
  const { submission } = runOn(ticket, "Fuzz");
  server.pass(DAY_MS);
  const body = submission.replay.split("-").slice(3).join("-");
  const character = fc.constantFrom(..."ABCXYZabcxyz019_-");
  // Wrapped anew, so that the checksum lets the damage through to the decoder and the rules.
  const mangled = fc.array(fc.tuple(fc.nat(body.length), fc.array(character, { maxLength: 3 })), {
    minLength: 1,
    maxLength: 3,
  }).map((edits) =>
    wrap(
      { tag: "run", version: 1 },
      edits.reduce(
        (text, [at, put]) => text.slice(0, at) + put.join("") + text.slice(at + 1),
        body,
      ),
    )
  );
  const invented = fc.constantFrom(...GAME_IDS.map(currentRules)).chain((rules) =>
    fc.array(fc.tuple(fc.nat(200), fc.oneof(fc.nat(50), fc.constantFrom(...rules.commands))))
      .map((steps) => {
        let ticks = 0;
        const moves = steps.map(([wait, action]) => ({ tick: ticks += wait, action }));
        return makeReplay({ setup: createSetup(rules, ticket.seed), moves, ticks });
      })
  );
  const errors = new Set();
  await fc.assert(
    fc.asyncProperty(fc.oneof(mangled, mangled, invented, fc.string()), async (replay) => {
      const answer = await server.api.post("scores", { ...submission, replay });
      errors.add(answer.body.error);
      assertNoFault(answer);
    }),
    { seed: 6, numRuns: 600 },
  );
  assert.ok(["bad-replay", "illegal", "unknown-version"].every((error) => errors.has(error)));
});

test("no value in any field of any route makes the server fail", async () => {
  await using server = await testServer({ rateLimits: NO_LIMITS });
  const { host, path } = await sitDown(server.url);
  const value = fc.oneof(fc.jsonValue(), fc.string({ unit: "binary" }), fc.array(fc.string()));
  const good = { name: "Ann", match: 1, plays: [], replay: "run", ticket: "t1" };
  const fields = [...Object.keys(good), "count", "daily", "hands", "family", "difficulty"];
  const routes = ["scores", "tickets", "duels", `${path}/join`, `${path}/plays`, `${path}/rematch`];
  const queries = ["game", "period", "date", "limit", "mine", "pass", "version"];
  await fc.assert(
    fc.asyncProperty(
      ...[routes, fields, queries].map((choices) => fc.constantFrom(...choices)),
      value,
      async (route, field, query, value) => {
        assertNoFault(await host.post(route, { ...good, [field]: value }));
        const text = JSON.stringify(value);
        assertNoFault(await host.get(`scores?${new URLSearchParams({ [query]: text })}`));
      },
    ),
    { seed: 6, numRuns: 300 },
  );
});
