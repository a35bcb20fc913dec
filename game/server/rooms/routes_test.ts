import assert from "node:assert/strict";
import { test } from "node:test";
import { DAY_MS } from "../../formats/api/calendar.ts";
import { MAX_LIST_ENTRIES, phaseOf } from "../../formats/api/rooms.ts";
import { parseReplay } from "../../formats/replay.ts";
import { MODELS, playOut } from "../../players/models.ts";
import { rainPlayer } from "../../players/rain/model_player.ts";
import { idForLetter } from "../../rules/hand/rack.ts";
import { ENGLISH } from "../../rules/language.ts";
import { createRandom } from "../../rules/random.ts";
import { MAX_LENGTH } from "../../rules/spelling_list.ts";
import { newPlayer, testServer } from "../testing.ts";
import { COUNTDOWN_MS } from "./room.ts";
import { begin, classOf, errorOf, keysOf, LIST, scores, seen } from "./testing.ts";

function type(session, word) {
  const { state } = session;
  for (const letter of word) session.act(idForLetter(state, letter, ENGLISH));
  session.act("submit");
  return session;
}

/** Spells the hand's word from the list. */
const spellRight = (session) => type(session, session.state.attempt.deal.ownWord);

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
