/** Real processes on a real KV file, killed and doubled. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { tempFolder } from "../../scripts/test/folder.ts";
import { HOUR_MS } from "../formats/api/calendar.ts";
import { planMatch, playSide, sitDown } from "./duels/testing.ts";
import { Client, runOn, spawnStart, testServer } from "./testing.ts";

/** Runs whose tickets were issued an hour ago by a server of this store. */
async function runsFor(dataFile, count) {
  await using past = await testServer({ dataFile }, Date.now() - HOUR_MS);
  const tickets = await Promise.all(Array.from({ length: count }, () => past.api.ticket()));
  return tickets.map((ticket, index) => runOn(ticket, `Player ${index}`).submission);
}

const idsOn = async (url) =>
  (await new Client(url).get("scores?game=hand&limit=100")).body.entries.map(({ id }) => id);

test("a server killed in mid-load has every score that it acknowledged", async () => {
  using folder = tempFolder();
  const dataFile = join(folder.path, "kv");
  const runs = await runsFor(dataFile, 100);
  await using first = await spawnStart(dataFile);
  const api = new Client(first.url);
  const queue = [...runs];
  const acknowledged = [];
  await Promise.allSettled(Array.from({ length: 10 }, async () => {
    while (queue.length > 0) {
      const { body } = await api.post("scores", queue.pop());
      if (acknowledged.push(body.entry.id) === 40) first.stop("SIGKILL");
    }
  }));
  assert.ok(acknowledged.length >= 40 && acknowledged.length < 100);

  await using second = await spawnStart(dataFile);
  const kept = await idsOn(second.url);
  assert.deepEqual(acknowledged.filter((id) => !kept.includes(id)), []);
  await Promise.all(runs.map((run) => new Client(second.url).post("scores", run)));
  assert.equal(new Set(await idsOn(second.url)).size, 100);
});

test("two processes on one store share a duel, and enter each run once", async () => {
  using folder = tempFolder();
  const dataFile = join(folder.path, "kv");
  const runs = await runsFor(dataFile, 30);
  await using one = await spawnStart(dataFile);
  await using other = await spawnStart(dataFile);

  const table = await sitDown(one.url, { hands: 3 }, other.url);
  const [ann, bob] = [1, 2].map((luck) => planMatch(table.view, luck).hands.flat());
  const [host, guest, ...answers] = await Promise.all([
    playSide(table.host, table, ann),
    playSide(table.guest, table, bob),
    ...runs.flatMap((run) => [one, other].map(({ url }) => new Client(url).post("scores", run))),
  ]);
  assert.deepEqual([host.rival.plays, guest.rival.plays], [bob, ann]);
  const count = (status) => answers.filter((answer) => answer.status === status).length;
  assert.deepEqual([count(201), count(200), (await idsOn(one.url)).length], [30, 30, 30]);
});

test("SIGINT answers those who wait and exits, and the duel goes on after a restart", {
  skip: Deno.build.os === "windows" && "Windows cannot send SIGINT to a child",
}, async () => {
  using folder = tempFolder();
  const dataFile = join(folder.path, "kv");
  await using first = await spawnStart(dataFile);
  const table = await sitDown(first.url, { hands: 2 });
  const { host, guest, path } = table;
  const { revision } = (await host.post(`${path}/plays`, { match: 1, plays: ["."] })).body;
  const waiting = guest.get(`${path}?after=${revision}`);
  // A client that never finishes its request must not hold the server up.
  using stalled = await Deno.connect({ port: Number(new URL(first.url).port) });
  const head = "POST /api/scores HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\n";
  await stalled.write(new TextEncoder().encode(`${head}Content-Length: 99\r\n\r\n{`));
  await host.get("health");

  const platformKill = setTimeout(() => first.stop("SIGKILL"), 5000);
  const { code } = await first.stop("SIGINT");
  clearTimeout(platformKill);
  assert.deepEqual([code, (await waiting).status], [0, 200]);

  await using second = await spawnStart(dataFile);
  const { body } = await new Client(second.url, host.token).get(path);
  assert.deepEqual([body.you.plays, body.rival.name], [["."], "Bob"]);
});
