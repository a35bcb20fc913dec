import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { BACKUP } from "../../game/formats/api/archive.ts";
import { DAY_MS, HOUR_MS } from "../../game/formats/api/calendar.ts";
import { sitDown } from "../../game/server/duels/testing.ts";
import { listOf, openClass, setRound } from "../../game/server/rooms/class/testing.ts";
import { accepted, joinRoom, Member, openRoom } from "../../game/server/rooms/testing.ts";
import { KvStandIn } from "../../game/server/storage/testing.ts";
import { Client, runOn, testServer } from "../../game/server/testing.ts";
import { fromRoot } from "../paths.ts";
import { tempFolder } from "../test/folder.ts";
import { runTask } from "../test/task.ts";
import { Site } from "./site.ts";
import { mergeArchive, writeArchive } from "./transfer.ts";

Deno.env.set("DENO_KV_ACCESS_TOKEN", "stand-in");

const adminToken = "a-long-enough-token";
const WEEK_1 = listOf("Week 1", "until", "island", "weight");

const siteOf = ({ url }) => new Site(`${url}/`, adminToken);
const at = ({ url }, { client, code }) => new Member(new Client(url, client.token), code);

async function task(folder, ...args) {
  const { code, out, err } = await runTask(folder.path, args);
  assert.equal(code, 0, err);
  return out;
}

/** Sends a try with nothing answered, which is a result all the same. */
async function sit(pupil, round, attempt) {
  accepted(
    await pupil.send(round, await pupil.session(round, { attempt }), { attempt, ended: true }),
  );
}

/** A store with one of everything. */
async function fill(server) {
  const [teacher, ann] = await openClass(server.url, "Ann", "Zoë");
  await sit(ann, await setRound(teacher, WEEK_1, server.services.now()), 1);
  const host = await openRoom(server.url, { game: "hand", mode: "homework" });
  const bob = await joinRoom(server.url, host.code, "Bob");
  accepted(await bob.send(1, await bob.session(1), { ended: true }));
  await sitDown(server.url);
  const [entered, waiting] = [await server.api.ticket(), await server.api.ticket()];
  server.pass(HOUR_MS);
  accepted(await server.api.post("scores", runOn(entered, "Cy").submission));
  return { teacher, ann, host, waiting };
}

/** Every key but those that a store makes for itself, without the marks that a restore adds or drops. */
async function keysOf({ services: { store } }) {
  const kinds = (await Array.fromAsync(store.names([])))
    .filter((kind) => !["expiry", "health", "keyring"].includes(kind));
  const entries = await Promise.all(kinds.map((kind) => store.entries({ prefix: [kind] }, 1000)));
  const plain = (name, value) => ["dealer", "evictable"].includes(name) ? undefined : value;
  return entries.flat()
    .map(({ key, value }) => [key, JSON.parse(JSON.stringify(value, plain))]);
}

test("a class that is backed up under load has every acknowledged result, in a file and a managed store", async () => {
  using folder = tempFolder();
  using managed = new KvStandIn();
  const [from, to] = [join(folder.path, "from"), join(folder.path, "to")];
  for (const [source, target] of [[from, managed.url], [managed.url, to]]) {
    await using server = await testServer({ dataFile: source });
    const [teacher, ...pupils] = await openClass(server.url, ..."ABCDEF");
    const round = await setRound(teacher, WEEK_1, Date.now());
    const tries = pupils.map(() => 0);
    let isBusy = true;
    const load = Promise.all(pupils.map(async (pupil, index) => {
      while (isBusy && tries[index] < 90) {
        await sit(pupil, round, tries[index] + 1);
        tries[index]++;
        await sleep(100);
      }
    }));
    while (tries.includes(0)) await sleep(20);
    const acknowledged = [...tries];
    await task(folder, "backup", "all.jsonl", "--data", source).finally(() => isBusy = false);
    await load;
    assert.notDeepEqual(tries, acknowledged, "nothing was sent meanwhile");

    await task(folder, "restore", "all.jsonl", "--data", target);
    await using copy = await testServer({ dataFile: target });
    const view = accepted(await at(copy, teacher).get("/class"));
    for (const [index, { id, cells }] of view.pupils.entries()) {
      const { part } = accepted(await at(copy, teacher).get(`/export/pupil/${id}`));
      const original = accepted(await teacher.get(`/export/pupil/${id}`)).part.tries;
      assert.ok(part.tries.length >= acknowledged[index]);
      assert.deepEqual(part.tries, original.slice(0, part.tries.length));
      assert.ok(cells[round]);
      await sit(at(copy, pupils[index]), round, part.tries.length + 1);
    }
    assert.equal(view.pupils.length, pupils.length);
  }
});

test("a result that arrives between two of a backup's reads is in it whole, or not at all", async () => {
  using folder = tempFolder();
  const file = join(folder.path, "all.jsonl");
  await using server = await testServer({ adminToken });
  const [teacher, ann] = await openClass(server.url, "Ann");
  const round = await setRound(teacher, WEEK_1, Date.now());
  const { store } = server.services;
  store.entries = async (selector, ...rest) => {
    if (selector.start?.[2] === "run" && delete store.entries) await sit(ann, round, 1);
    return await Object.getPrototypeOf(store).entries.call(store, selector, ...rest);
  };
  await writeArchive(siteOf(server), BACKUP, file);
  await using copy = await testServer({ adminToken });
  await mergeArchive(siteOf(copy), BACKUP, file);
  assert.ok((await keysOf(server)).some(([key]) => key[2] === "run"));
  assert.deepEqual(await keysOf(copy), await keysOf(server));
});

test("all is restored into a site that is in use, with its seeds, cards and tickets", async () => {
  using folder = tempFolder();
  const file = join(folder.path, "all.jsonl");
  await using server = await testServer({ adminToken });
  const { teacher, ann, host, waiting } = await fill(server);
  const contents = await writeArchive(siteOf(server), BACKUP, file);
  assert.deepEqual([contents.rooms, contents.duels, contents.entries], [2, 1, 1]);

  await using copy = await testServer({ adminToken }, server.services.now());
  await mergeArchive(siteOf(copy), BACKUP, file);
  assert.deepEqual(await keysOf(copy), await keysOf(server));
  for (const [member, path] of [[host, "/settings"], [host, "/runs/1/1"], [ann, "/class"]]) {
    const { now: _, ...expected } = accepted(await member.get(path));
    assert.partialDeepStrictEqual(accepted(await at(copy, member).get(path)), expected);
  }
  assert.equal((await copy.api.post("scores", runOn(waiting, "Di").submission)).status, 201);

  // What has happened since stays: a removed pupil's name and card do not come back.
  accepted(await at(copy, teacher).post("/remove", { player: 1 }));
  const later = await keysOf(copy);
  assert.equal((await mergeArchive(siteOf(copy), BACKUP, file)).changes, 0);
  assert.deepEqual(await keysOf(copy), later);
});

test("restored keys expire when they would have, and what has expired is not restored", async () => {
  using folder = tempFolder();
  using managed = new KvStandIn();
  const file = join(folder.path, "all.jsonl");
  await using server = await testServer({ adminToken });
  const { teacher } = await fill(server);
  const { endsAt } = await teacher.view();
  await writeArchive(siteOf(server), BACKUP, file);
  const kindsIn = async (site) => [...new Set((await keysOf(site)).map(([[kind]]) => kind))].join();

  await using copy = await testServer({ adminToken, dataFile: join(folder.path, "kv") });
  await mergeArchive(siteOf(copy), BACKUP, file);
  const stages = [
    [Date.now(), "board,card,duel,entry,replay,room,tally"],
    [Date.now() + 2 * DAY_MS, "board,card,entry,replay,room,tally"],
    [endsAt, "board,card,entry,replay,room,tally"],
    [endsAt + 2 * DAY_MS, "board,entry,replay,tally"],
  ];
  for (const [time, kinds] of stages) {
    await copy.services.store.sweep(time);
    assert.equal(await kindsIn(copy), kinds);
    await using late = await testServer({ adminToken }, time);
    await mergeArchive(siteOf(late), BACKUP, file);
    assert.deepEqual(await keysOf(late), await keysOf(copy));
  }

  await using remote = await testServer({ adminToken, dataFile: managed.url });
  await mergeArchive(siteOf(remote), BACKUP, file);
  const expiring = (await keysOf(remote)).filter(([[kind]]) => /card|duel|room/.test(kind));
  const lives = [...managed.rows.values()].filter(({ expiresAt }) => expiresAt > Date.now());
  assert.equal(lives.length, expiring.length);
});

test("a backup of many rooms is whole, and one that is cut short restores nothing", async () => {
  using folder = tempFolder();
  const file = join(folder.path, "all.jsonl");
  await using server = await testServer({ adminToken });
  for (let count = 0; count < 101; count++) await openRoom(server.url, { game: "hand" });
  assert.equal((await writeArchive(siteOf(server), BACKUP, file)).rooms, 101);
  assert.equal((await Array.fromAsync(siteOf(server).records("admin/rooms"))).length, 101);
  if (Deno.build.os !== "windows") assert.equal(Deno.statSync(file).mode & 0o777, 0o600);

  Deno.writeTextFileSync(file, Deno.readTextFileSync(file).replace(/.*\n$/, ""));
  await using copy = await testServer({ adminToken });
  await assert.rejects(mergeArchive(siteOf(copy), BACKUP, file), /This backup was cut short/);
  assert.deepEqual(await keysOf(copy), []);
  assert.match((await runTask(folder.path, ["backup", "b", "--data", "typo"])).err, /no KV file/);
  assert.ok(!existsSync(join(folder.path, "typo")));
});

test("the frozen backup of version 1 gives its class, its homework's seed and its board", async () => {
  await using server = await testServer({ adminToken }, Date.UTC(2027, 0, 4, 2));
  const sample = fromRoot("game", "formats", "samples", "server", "backup.jsonl");
  const { records, changes } = await mergeArchive(siteOf(server), BACKUP, sample);
  assert.deepEqual([records, changes], [10, 9], "all but the identity, as the server has its own");
  const member = (code, token) => new Member(new Client(server.url, token), code);

  const teacher = member("CK67CXX7", "b3145556-702f-4271-a092-4a2f2c18e7ea");
  const { pupils } = accepted(await teacher.get("/class"));
  const rows = pupils.map(({ name, cells }) => [name, cells[2]?.attempts]);
  assert.deepEqual(rows, [["Ann", 1], ["Zoë", undefined]]);
  assert.equal((await server.api.get("cards/FF9HKH34NR")).body.code, teacher.code);
  const host = member("66DGVZRJ", "0341dac9-24df-4c10-a295-428afe2813f1");
  assert.equal((await host.view()).dealing.seed, 4042349296);
  assert.equal((await server.api.get("scores?game=hand")).body.entries[0].name, "Cy");
});
