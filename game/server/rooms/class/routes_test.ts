import assert from "node:assert/strict";
import { test } from "node:test";
import { tempFolder } from "../../../../scripts/test/folder.ts";
import { DAY_MS } from "../../../formats/api/calendar.ts";
import { exportClass, importClass, parseClassFile } from "../../../formats/api/class_file.ts";
import { ApiError } from "../../../formats/api/protocol.ts";
import { MAX_PLAYERS } from "../../../formats/api/rooms.ts";
import { newPlayer, testServer } from "../../testing.ts";
import { accepted, Member, openRoom } from "../testing.ts";
import { answerWords, listOf, openClass, setRound, withCard } from "./testing.ts";

const WEEK_1 = listOf("Week 1", "until", "it’s", "February");
const WEEK_2 = listOf("Week 2", "island", "weight");

const errorOf = async (answer) => (await answer).body.reason ?? (await answer).body.error;
const keysOf = (server) => server.services.store.entries({ prefix: [] }, 1000);

async function classOf(server, member) {
  server.pass(1000);
  return accepted(await member.get("/class"));
}

/** Plays a whole try, in which `wrong` gives the first answer to some words. */
async function sit(pupil, round, { attempt = 1, wrong = {}, supports } = {}) {
  const session = answerWords(await pupil.session(round, { attempt, supports }), Infinity, wrong);
  return await pupil.send(round, session, { attempt, supports });
}

test("a card seats its pupil on any device, until it is replaced; a room's code seats nobody", async () => {
  await using server = await testServer();
  const [teacher, ann] = await openClass(server.url, "Ann", "Ann");
  const { pupils } = await classOf(server, teacher);
  assert.deepEqual(pupils.map(({ name }) => name), ["Ann", "Ann (2)"]);
  const typed = pupils[0].card.toLowerCase().replace(/.{5}/, "$& ");
  const { code, use, name } = (await server.api.get(`cards/${typed}`)).body;
  assert.deepEqual([code, use, name], [teacher.code, "class", "Owls"]);
  const stranger = new Member(newPlayer(server.url), code);
  assert.equal(await errorOf(stranger.post("/join", { name: "Ann" })), "needs-card");

  await sit(ann, await setRound(teacher, WEEK_1, server.services.now()));
  const [renewed] = (await teacher.post("/pupils/1", { newCard: true })).body.pupils;
  assert.equal(await errorOf(ann.get("/class")), "not-your-room");
  assert.equal(await errorOf(server.api.get(`cards/${pupils[0].card}`)), "no-card");
  const [own] = (await classOf(server, withCard(teacher, renewed))).pupils;
  assert.deepEqual(Object.values(own.cells).map(({ spelled }) => spelled), [3]);
});

test("a pupil gets their own group's rounds once they open, and nothing of anyone else's", async () => {
  await using server = await testServer();
  const [teacher, ann, bob] = await openClass(server.url, "Ann/Red", "Bob/Blue");
  const now = server.services.now();
  const red = await setRound(teacher, WEEK_1, now, { group: "Red" });
  const ahead = await setRound(teacher, WEEK_2, now + 7 * DAY_MS);
  await teacher.post("/pupils/1", { supports: { words: 2, tiles: true } });
  await sit(ann, red, { wrong: { until: "untill" }, supports: { words: 2, tiles: true } });

  const bobs = await classOf(server, bob);
  assert.deepEqual([bobs.rounds, bobs.lists], [[], []]);
  assert.doesNotMatch(JSON.stringify([bobs, await bob.view()]), /Ann|Red|tiles|Week/);
  for (const round of [red, ahead]) {
    assert.equal(await errorOf(bob.get(`/settings?round=${round}`)), "out-of-step");
  }
  for (
    const path of [
      "/pupils/1",
      `/results?round=${red}`,
      `/runs/1/${red}?attempt=1`,
      "/lists/1",
      "/export",
      "/export/pupil/1",
    ]
  ) {
    assert.equal(await errorOf(bob.get(path)), "not-the-host", path);
  }
  assert.equal(await errorOf(bob.post("/pupils/2", { group: "Red" })), "not-the-host");

  const { pupils: [{ run }, ...others] } = (await teacher.get(`/results?round=${red}`)).body;
  assert.deepEqual([run.supports, others], [{ words: 2, tiles: true }, []]);
  assert.deepEqual(run.words.map(({ mark, typed }) => [mark, ...typed]), [
    ["misspelled", "untill"],
    ["helped"],
    ["not-asked"],
  ]);
  assert.deepEqual((await ann.get("/pupils/1")).body.runs, [run]);
  const { spelled, asked } = (await classOf(server, ann)).pupils[0].cells[red];
  assert.deepEqual([spelled, asked], [1, 2], "Tiles that she was given are no help to mark down");
  assert.match((await ann.get(`/runs/1/${red}?attempt=1`)).body.replay, /^run1-/);
  server.pass(7 * DAY_MS);
  assert.deepEqual((await classOf(server, bob)).rounds.map(({ id }) => id), [ahead]);
});

test("a pupil who changes group owes its open rounds, but none that closed before", async () => {
  await using server = await testServer();
  const [teacher] = await openClass(server.url, "Ann/Red", "Bob/Blue");
  const closed = await setRound(teacher, WEEK_1, server.services.now(), { group: "Blue" });
  server.pass(8 * DAY_MS);
  const open = await setRound(teacher, WEEK_2, server.services.now(), { group: "Blue" });
  for (const id of [1, 2]) await teacher.post(`/pupils/${id}`, { group: "Blue" });
  const { pupils } = await classOf(server, teacher);
  assert.deepEqual(pupils.map(({ cells }) => cells), [
    { [open]: null },
    { [closed]: null, [open]: null },
  ]);
});

test("the grid counts a word that was shown first apart from those spelled", async () => {
  await using server = await testServer();
  const [teacher, ann] = await openClass(server.url, "Ann");
  const round = await setRound(teacher, WEEK_1, server.services.now());
  const session = await ann.session(round, { attempt: 1 });
  assert.ok(session.act("look") && session.act("cover"));
  await ann.send(round, answerWords(session, Infinity), { attempt: 1 });
  const { spelled, helped, asked } = (await classOf(server, teacher)).pupils[0].cells[round];
  assert.deepEqual([spelled, helped, asked], [2, 1, 3]);
});

test("groups sit their live tests at once, each in one attempt, and more time is not late", async () => {
  await using server = await testServer();
  const [teacher, ann, bob, cat] = await openClass(server.url, "Ann/Red", "Bob/Blue", "Cat/Blue");
  const live = { activity: "test", open: undefined, dictated: true };
  const red = await setRound(teacher, WEEK_1, server.services.now(), { ...live, group: "Red" });
  const blue = await setRound(teacher, WEEK_2, server.services.now(), { ...live, group: "Blue" });
  await teacher.post("/pupils/3", { supports: { moreTime: true } });
  assert.deepEqual((await classOf(server, ann)).rounds.map(({ endsAt }) => endsAt), [0]);
  assert.equal(await errorOf(ann.get(`/settings?round=${red}`)), "out-of-step");

  for (const round of [red, blue]) await teacher.post(`/rounds/${round}/start`);
  server.pass(60_000);
  await sit(ann, red, { wrong: { "it’s": "its" } });
  assert.equal(await errorOf(sit(ann, red, { attempt: 2 })), "illegal");
  await teacher.post(`/rounds/${blue}/stop`);
  server.pass(5 * 60_000);
  await sit(bob, blue);
  await sit(cat, blue, { supports: { moreTime: true } });
  const cells = (await classOf(server, teacher)).pupils.flatMap(({ cells }) =>
    Object.values(cells)
  );
  assert.deepEqual(cells.map(({ spelled, late, supported }) => [spelled, late, supported]), [
    [2, false, false],
    [2, true, false],
    [2, false, true],
  ]);
  assert.equal(await errorOf(teacher.post(`/rounds/${red}/delete`)), "round-played");
});

test("a class lasts unused until its date, which can be moved, and then leaves no key", async () => {
  using folder = tempFolder();
  await using server = await testServer({ dataFile: `${folder.path}/kv` });
  const { store, now } = server.services;
  const empty = await keysOf(server);
  const [teacher, ann] = await openClass(server.url, "Ann");
  await sit(ann, await setRound(teacher, WEEK_1, now()));
  assert.match(
    (await teacher.post("/class", { endsAt: now() + 402 * DAY_MS })).body.message,
    /400/,
  );
  for (const days of [50, 300]) await teacher.post("/class", { endsAt: now() + days * DAY_MS });
  assert.equal(await store.sweep(Date.now() + 299 * DAY_MS), 0);
  server.pass(299 * DAY_MS);
  assert.equal((await ann.get("/pupils/1")).body.runs.length, 1);
  server.pass(DAY_MS);
  assert.equal(await errorOf(teacher.get("/class")), "no-room");
  await store.sweep(Date.now() + 302 * DAY_MS);
  assert.deepEqual(await keysOf(server), empty);
});

test("erasing a pupil leaves nothing of theirs, though the server fails halfway", async (t) => {
  await using server = await testServer();
  const { store, now } = server.services;
  const empty = await keysOf(server);
  const [teacher, ann, bob] = await openClass(server.url, "Ann", "Bob");
  const round = await setRound(teacher, WEEK_1, now());
  for (let attempt = 1; attempt <= 25; attempt++) {
    await sit(bob, round, { attempt, wrong: { until: "bobtill" } });
  }
  await sit(ann, round);
  const commit = store.commit.bind(store);
  let left = 2;
  const failing = t.mock.method(
    store,
    "commit",
    (...args) => left-- > 0 ? commit(...args) : Promise.reject(new ApiError("busy", "Killed.")),
  );
  assert.equal((await teacher.post("/remove", { player: 2 })).status, 503);
  failing.mock.restore();

  const { pupils } = (await teacher.get(`/results?round=${round}`)).body;
  assert.deepEqual(pupils.map(({ name, run }) => [name, run.finished]), [["Ann", true]]);
  const keys = await keysOf(server);
  assert.doesNotMatch(JSON.stringify(keys), /Bob|bobtill/);
  assert.deepEqual(keys.filter(({ key }) => ["run", "sheet"].includes(key[2]) && key[3] === 2), []);
  await teacher.post("/delete");
  assert.deepEqual(await keysOf(server), empty);
});

test("a class goes whole to another server, where its cards work and a forged try does not", async () => {
  await using old = await testServer();
  const [teacher, ann, bob] = await openClass(old.url, "Ann/Red", "Bob", "Cat");
  const round = await setRound(teacher, WEEK_1, old.services.now());
  await setRound(teacher, WEEK_2, old.services.now() + 30 * DAY_MS, { group: "Red" });
  await sit(ann, round, { wrong: { February: "Febuary" }, supports: { tiles: true } });
  await ann.send(round, await ann.session(round, { attempt: 2 }), { attempt: 2 });
  old.pass(9 * DAY_MS);
  await sit(bob, round);

  const asking = (member) => async (path, body) =>
    accepted(await (body ? member.post(path, body) : member.get(path)));
  const text = JSON.stringify(await exportClass(asking(teacher)));
  await using fresh = await testServer({}, old.services.now() + DAY_MS);
  async function imported(file) {
    const host = await openRoom(fresh.url, { use: "class", name: file.name, endsAt: file.endsAt });
    await importClass(file, asking(host));
    return host;
  }
  const moved = await imported(parseClassFile(text));
  const withoutIds = ({ lists, rounds, pupils }) => ({
    lists: lists.map((list) => ({ ...list, id: 0 })),
    rounds: rounds.map((round) => ({ ...round, id: 0 })),
    pupils: pupils.map((pupil) => ({ ...pupil, cells: Object.values(pupil.cells) })),
  });
  const before = await classOf(old, teacher);
  assert.deepEqual(withoutIds(await classOf(fresh, moved)), withoutIds(before));
  const [{ words }] = (await withCard(moved, before.pupils[0]).get("/pupils/1")).body.runs;
  assert.deepEqual(words[2].typed, ["Febuary"]);

  const forged = parseClassFile(text);
  forged.rounds[0].seed = 0;
  await assert.rejects(imported(forged), /bad-replay/);
  assert.throws(() => parseClassFile(text.slice(0, -9)), { problem: "damaged" });
  assert.throws(() => parseClassFile(text.replace('"version":1', '"version":2')), {
    problem: "newer",
  });
});

test("a whole class of sixty is added at once, and one more is refused by name", async () => {
  await using server = await testServer();
  const [teacher, ...pupils] = await openClass(server.url, ...Array(MAX_PLAYERS).fill("Sam"));
  assert.equal((await pupils.at(-1).view()).standings[0].name, "Sam (60)");
  assert.equal(
    await errorOf(teacher.post("/pupils", { pupils: [{ name: "Al" }] })),
    "class-pupils",
  );
  assert.equal((await teacher.post("/delete")).status, 200);
});
