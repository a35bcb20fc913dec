import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { tempFolder } from "../../../scripts/test/folder.ts";
import { DAY_MS } from "../../formats/api/calendar.ts";
import { MAX_LIST_ENTRIES, MAX_PLAYERS, phaseOf } from "../../formats/api/rooms.ts";
import { parseReplay } from "../../formats/replay.ts";
import { MODELS, playOut } from "../../players/models.ts";
import { rainPlayer } from "../../players/rain/model_player.ts";
import { idForLetter } from "../../rules/hand/rack.ts";
import { HAND } from "../../rules/hand/rules.ts";
import { ENGLISH } from "../../rules/language.ts";
import { createRandom } from "../../rules/random.ts";
import { MAX_LENGTH } from "../../rules/spelling_list.ts";
import { startSession } from "../../rules/testing.ts";
import { newPlayer, testServer } from "../testing.ts";
import { COUNTDOWN_MS, MAX_SEATS } from "./room.ts";
import { joinRoom, Member, openRoom } from "./testing.ts";

const LIST = {
  name: "Week 3",
  language: "en",
  entries: [{ text: "February" }, { text: "weight", clue: "how heavy" }, { text: "island" }],
};

const errorOf = async (answer) => (await answer).body.error;
const scores = ({ standings }) => standings.map(({ name, place, score }) => [name, place, score]);
const keysOf = (server) => server.services.store.entries({ prefix: ["room"] }, 1000);

async function classOf(server, terms, ...names) {
  const host = await openRoom(server.url, terms);
  const players = [];
  for (const name of names) players.push(await joinRoom(server.url, host.code, name));
  return [host, ...players];
}

async function begin(server, host, round = 1) {
  await host.post("/start", { round });
  server.pass(COUNTDOWN_MS);
}

function type(session, word) {
  const { state } = session;
  for (const letter of word) session.act(idForLetter(state, letter, ENGLISH));
  session.act("submit");
  return session;
}

/** Spells the hand's word from the list. */
const spellRight = (session) => type(session, session.state.attempt.deal.ownWord);

/** The host's view, once the copy that serves it has been read anew. */
function seen(server, member) {
  server.pass(1000);
  return member.view();
}

test("a live round of Rain: one start, the same letters, moving places and a best word", async () => {
  await using server = await testServer();
  const [host, ann, bob] = await classOf(server, { minutes: 1 }, "Ann", "Bob");
  const lobby = await ann.view();
  assert.deepEqual([phaseOf(lobby, lobby.now), lobby.terms.family], ["lobby", true]);

  const news = bob.get(`?after=${lobby.revision}`);
  const started = (await host.post("/start", { round: 1 })).body;
  assert.equal((await news).body.startsAt, started.startsAt);
  assert.equal(started.endsAt - started.startsAt, 64_000);
  assert.notEqual(started.dealing.seed, lobby.dealing.seed);
  assert.equal((await host.post("/start", { round: 1 })).body.startsAt, started.startsAt);

  const [anns, bobs] = [await ann.session(1), await bob.session(1)];
  assert.deepEqual(anns.state.round.sky, bobs.state.round.sky);
  const player = rainPlayer(MODELS.expert, createRandom(1));
  playOut(bobs, player, 1800);
  assert.equal(await errorOf(bob.send(1, bobs)), "too-soon");
  server.pass(COUNTDOWN_MS + 30_000);
  const { body } = await bob.send(1, bobs);
  assert.ok(bobs.outcome.score > 0);
  assert.deepEqual(scores(body), [["Bob", 1, bobs.outcome.score], ["Ann", 2, 0]]);
  assert.deepEqual((await seen(server, ann)).standings.map((row) => row.bestWord), [null, null]);

  server.pass(35_000);
  await bob.send(1, playOut(bobs, player));
  const over = await seen(server, host);
  assert.equal(phaseOf(over, over.now), "over");
  assert.equal(over.standings[0].score, bobs.outcome.score);
  assert.ok(bobs.outcome.words.some(({ word }) => word === over.standings[0].bestWord.word));
  assert.deepEqual(parseReplay((await host.get("/runs/2/1")).body.replay), bobs.recording);

  const again = (await host.post("/start", { round: 2 })).body;
  assert.deepEqual(scores(again), [["Ann", 1, 0], ["Bob", 1, 0]]);
});

test("the host sees pupils against words, and a player sees no one else's mistakes", async () => {
  await using server = await testServer();
  const terms = { mode: "homework", game: "hand", list: LIST };
  const [host, ann, bob] = await classOf(server, terms, "Ann", "Bob", "Cat");
  const [anns, bobs] = [await ann.session(1), await bob.session(1)];
  const word = anns.state.attempt.deal.ownWord;
  const wrong = word.slice(0, -2) + word.at(-1) + word.at(-2);
  spellRight(anns);
  for (const command of ["finish", "next", "finish", "next", "finish"]) anns.act(command);
  await ann.send(1, anns, { ended: true });
  await bob.send(1, type(bobs, wrong));

  const { words, pupils } = (await host.get("/results")).body;
  assert.deepEqual(words, ["February", "weight", "island"]);
  const at = words.findIndex((text) => text.toLowerCase() === word);
  assert.deepEqual(
    pupils.map(({ name, run }) => [name, run?.done, run?.words[at].mark, run?.words[at].typed]),
    [
      ["Ann", true, "spelled", []],
      ["Bob", false, "misspelled", [wrong]],
      ["Cat", undefined, undefined, undefined],
    ],
  );
  assert.doesNotMatch(JSON.stringify(await seen(server, ann)), new RegExp(`Bob|${wrong}|key`));

  // A second try stands beside the first.
  await bob.send(2, spellRight(await bob.session(2)));
  const bobsIn = async (query) => (await host.get(`/results${query}`)).body.pupils[1].run;
  assert.deepEqual([(await bobsIn("")).round, (await bobsIn("?round=1")).score], [2, 0]);

  // One that is begun and left does not hide a finished one.
  await ann.send(2, await ann.session(2));
  assert.equal((await host.get("/results")).body.pupils[0].run.round, 1);
});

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

test("moves cannot be taken back, made up or played on other letters", async () => {
  await using server = await testServer();
  const [host, ann] = await classOf(server, { game: "hand", list: LIST }, "Ann", "Bob");
  assert.equal(await errorOf(ann.send(1, await ann.session(1))), "out-of-step");
  const guessed = await ann.session(1);
  await begin(server, host);
  assert.equal(await errorOf(ann.send(1, guessed)), "bad-replay");

  const [first, second] = [await ann.session(1), await ann.session(1)];
  const empty = { recording: first.recording };
  first.act("shuffle");
  await ann.send(1, first);
  assert.equal(await errorOf(ann.send(1, spellRight(second))), "out-of-step");
  const hinted = { ...first.recording, moves: [...first.moves, { tick: 0, action: "hint" }] };
  assert.equal(await errorOf(ann.send(1, { recording: hinted })), "illegal");
  assert.equal(await errorOf(ann.post("/runs", { round: 1, replay: "run1-" })), "bad-replay");

  await ann.send(1, spellRight(first));
  await ann.send(1, empty);
  assert.equal((await seen(server, host)).standings[0].score, first.outcome.score);
});

test("a result sent after an outage counts, in the round that it was played in", async () => {
  await using server = await testServer();
  const [host, ann] = await classOf(server, { game: "hand", list: LIST }, "Ann");
  await begin(server, host);
  const first = spellRight(await ann.session(1));
  server.pass(10 * 60_000);
  await begin(server, host, 2);
  await ann.send(2, await ann.session(2));
  assert.deepEqual(scores((await ann.send(1, first, { ended: true })).body), [["Ann", 1, 0]]);
  const { score, late } = (await host.get("/results?round=1")).body.pupils[0].run;
  assert.deepEqual([score, late], [first.outcome.score, true]);
});

test("a round ends early when everyone has finished, or when the host stops it", async () => {
  await using server = await testServer();
  const [host, ann, bob, cat] = await classOf(server, { game: "hand" }, "Ann", "Bob", "Cat");
  const phase = async () => phaseOf(await seen(server, ann), server.services.now());
  await begin(server, host);
  for (const player of [ann, bob]) await player.send(1, await player.session(1), { ended: true });
  assert.equal(await phase(), "running");
  await cat.post("/leave");
  assert.equal(await phase(), "over");

  await begin(server, host, 2);
  await host.post("/stop", { round: 1 });
  assert.equal(await phase(), "running");
  await host.post("/stop", { round: 2 });
  assert.equal(await phase(), "over");
});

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

test("the longest list fits in a room in any script", async () => {
  await using server = await testServer();
  for (const sign of ["’", "語", "😀", '"']) {
    const note = sign.repeat(MAX_LENGTH.note / sign.length);
    const entries = Array.from({ length: MAX_LIST_ENTRIES }, () => (
      { text: "é’".repeat(MAX_LENGTH.text / 2), clue: note, sentence: note }
    ));
    const list = { ...LIST, entries };
    const [host, ann] = await classOf(server, { mode: "homework", game: "listen", list }, "Ann");
    server.pass(60 * 60_000);
    assert.deepEqual((await ann.get("/settings")).body.settings.list.entries, entries);
    await ann.send(1, await ann.session(1));
    const { replay } = (await host.get("/runs/1/1")).body;
    assert.deepEqual(parseReplay(replay).setup.settings.list.entries, entries);
    await host.post("/delete");
    assert.deepEqual(await keysOf(server), []);
  }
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

test("only the host starts a list's first round, whose best word keeps its space", async () => {
  await using server = await testServer();
  const list = { ...LIST, entries: [{ text: "a lot" }] };
  const [host, ann] = await classOf(server, { game: "hand", list }, "Ann");
  server.pass(300_000);
  assert.equal(await errorOf(ann.post("/start", { round: 1 })), "not-the-host");
  await begin(server, host);
  await ann.send(1, spellRight(await ann.session(1)), { ended: true });
  assert.equal((await seen(server, host)).standings[0].bestWord.word, "a lot");
});

test("homework closes to newcomers on its day, and still takes what was played", async () => {
  await using server = await testServer();
  const [host, ann] = await classOf(
    server,
    { mode: "homework", game: "hand", list: LIST, days: 2 },
    "Ann",
  );
  const session = spellRight(await ann.session(1));
  server.pass(2 * DAY_MS + 60_000);
  assert.equal(await errorOf(server.api.get(`rooms/${host.code}/invitation`)), "room-closed");
  await ann.send(1, session);
  assert.equal((await host.get("/results")).body.pupils[0].run.late, true);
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

test("a room that cannot be made is refused by name", async () => {
  await using server = await testServer();
  const entries = (count) => Array.from({ length: count }, () => ({ text: "word" }));
  const cases = [
    [{ game: "falldown", mode: "homework" }, /does not suit a room/],
    [{ days: 31 }, /days/],
    [{ language: "xx" }, /language/],
    [{ list: { ...LIST, entries: entries(201) } }, /up to 200 words/],
  ];
  for (const [terms, message] of cases) {
    assert.match((await newPlayer(server.url).post("rooms", terms)).body.message, message);
  }
});
