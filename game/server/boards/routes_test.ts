import assert from "node:assert/strict";
import { test } from "node:test";
import { DAY_MS, HOUR_MS } from "../../formats/api/calendar.ts";
import { dailySetup } from "../../formats/api/daily.ts";
import { makeReplay, parseReplay } from "../../formats/replay.ts";
import { ARCADE_GAME_IDS, currentRules } from "../../rules/games.ts";
import { HAND } from "../../rules/hand/rules.ts";
import { bestWord } from "../../rules/rules.ts";
import { createSetup, Session } from "../../rules/session.ts";
import { edition, startSession } from "../../rules/testing.ts";
import { MAX_RANKED_TICKS } from "../replays/replayer.ts";
import { finishHand, idle, playHand, runOn, testServer } from "../testing.ts";
import { readSubmission } from "./referee.ts";
import { issueTicket } from "./tickets.ts";

const WEDNESDAY = Date.UTC(2027, 2, 10, 12);

const namesOn = async (api, query) =>
  (await api.get(`scores?game=hand&${query}`)).body.entries.map(({ name }) => name);

function dailyRun(date, name, luck = 0) {
  const session = finishHand(new Session(dailySetup("hand", date), edition), luck);
  return { name, daily: date, replay: makeReplay(session.recording) };
}

test("the server records the score that it gets by replaying, not one that it is told", async () => {
  await using server = await testServer();
  const { seed, ticket } = await server.api.ticket();
  const { recording, outcome } = playHand(seed);
  const replay = makeReplay(recording);
  server.pass(HOUR_MS);

  const sent = await server.api.post("scores", { name: " Ann ", ticket, replay, score: 9999 });
  assert.equal(sent.status, 201);
  assert.deepEqual(sent.body.places, { all: 1, week: 1 });
  const { entries } = (await server.api.get("scores?game=hand")).body;
  assert.deepEqual(entries, [sent.body.entry]);
  const [{ id, name, score, bestWord: best }] = entries;
  assert.deepEqual([name, score, best], ["Ann", outcome.score, bestWord(outcome.words)]);
  assert.equal((await server.api.get(`scores/${id}/replay`)).body.replay, replay);
});

test("every game and difficulty has a board of its own", async () => {
  await using server = await testServer();
  for (const game of ARCADE_GAME_IDS) {
    for (const difficulty of ["easy", "hard"]) {
      const { seed, ticket } = await server.api.ticket();
      const { recording } = idle(startSession(currentRules(game), seed, { difficulty }));
      server.pass(HOUR_MS);
      const name = `${game} ${difficulty}`;
      await server.api.post("scores", { name, ticket, replay: makeReplay(recording) });
      const { body } = await server.api.get(`scores?game=${game}&difficulty=${difficulty}`);
      assert.deepEqual(body.entries.map((entry) => entry.name), [name]);
    }
  }
});

test("a retried request is harmless, and a ticket enters one run only", async () => {
  await using server = await testServer();
  const ticket = await server.api.ticket();
  const { submission } = runOn(ticket, "Ann");
  server.pass(HOUR_MS);
  const answers = await Promise.all([1, 2, 3].map(() => server.api.post("scores", submission)));
  assert.deepEqual(answers.map(({ status }) => status).sort(), [200, 200, 201]);
  assert.deepEqual(answers[0].body, answers[2].body);

  const another = makeReplay(finishHand(startSession(HAND, ticket.seed), 1).recording);
  const { version: _, ...receipt } = answers[0].body;
  const cases = [[{ name: "Bob" }, "other-name", receipt], [{ replay: another }, "other-run"]];
  for (const [change, reason, receipt] of cases) {
    const { body } = await server.api.post("scores", { ...submission, ...change });
    assert.deepEqual([body.error, body.reason, body.receipt], ["already-entered", reason, receipt]);
  }
  server.pass(365 * DAY_MS);
  assert.deepEqual((await server.api.post("scores", submission)).body, answers[0].body);
  assert.deepEqual(await namesOn(server.api, ""), ["Ann"]);
});

test("a run cannot come back sooner than it could be played, or after its ticket's life", async () => {
  await using server = await testServer();
  const [early, late] = [await server.api.ticket(), await server.api.ticket()];
  const { submission } = runOn(early, "Ann");
  const { status, body, headers } = await server.api.post("scores", submission);
  assert.deepEqual([status, body.error], [409, "too-soon"]);
  assert.equal(headers.get("Retry-After"), String(body.retryAfter));
  assert.ok(body.retryAfter > 0.9 * parseReplay(submission.replay).ticks / 60);

  server.pass(body.retryAfter * 1000);
  assert.equal((await server.api.post("scores", submission)).status, 201);
  server.pass(61 * DAY_MS);
  const expired = await server.api.post("scores", runOn(late, "Bob").submission);
  assert.equal(expired.body.error, "expired");
});

test("a run of Hand in which no time passes is still too soon", async () => {
  await using server = await testServer({ now: () => WEDNESDAY });
  const { seed, ticket } = await server.api.ticket();
  const { setup, moves } = playHand(seed).recording;
  const replay = makeReplay({
    setup,
    ticks: 0,
    moves: moves.map((move) => ({ ...move, tick: 0 })),
  });
  const { body } = await server.api.post("scores", { name: "Ann", ticket, replay });
  assert.equal(body.error, "too-soon");
});

test("unranked settings are refused before any word list is opened to deal from", async () => {
  await using server = await testServer();
  const { seed, ticket } = await server.api.ticket();
  const setup = createSetup(HAND, seed, { custom: { size: 15, shortest: 15 } });
  const replay = makeReplay({ setup, moves: [], ticks: 0 });
  const services = { ...server.services, editions: () => assert.fail("A word list was opened") };
  await assert.rejects(readSubmission({ name: "Ann", ticket, replay }, services), {
    code: "unranked",
  });
});

test("forged, illegal, unranked and oversized runs are refused, and change nothing", async () => {
  await using server = await testServer();
  await using stranger = await testServer();
  const { seed, ticket } = await server.api.ticket();
  const { recording } = playHand(seed);
  const good = { name: "Ann", ticket, replay: makeReplay(recording) };
  const edited = (change) => ({ replay: makeReplay({ ...recording, ...change }) });
  const played = (session) => ({ replay: makeReplay(session.recording) });
  const hinted = startSession(HAND, seed);
  hinted.act("hint");
  const shuffles = Array(currentRules("hand").maxRankedMoves + 1).fill({
    tick: 0,
    action: "shuffle",
  });
  const { keyring, now } = stranger.services;
  server.pass(DAY_MS);

  const cases = [
    ["bad-ticket", { ticket: "t1.made.1.2.up" }],
    ["bad-ticket", { ticket: "" }],
    ["bad-ticket", { ticket: issueTicket(keyring, now(), seed).ticket }],
    ["bad-ticket", { ticket: ticket.replace(/\.\d{13}\./, ".1000000000000.") }],
    ["bad-ticket", played(playHand(seed ^ 1))],
    ["bad-replay", { replay: good.replay.slice(0, -5) }],
    ["bad-replay", { replay: "hello" }],
    ["unknown-version", { replay: good.replay.replace("run1", "run99") }],
    ["unknown-version", { version: 2 }],
    ["illegal", edited({ moves: recording.moves.slice(0, -1) })],
    ["illegal", edited({ moves: [{ tick: 0, action: "next" }, ...recording.moves] })],
    ["illegal", edited({ ticks: recording.ticks + 500 })],
    ["unranked", played(finishHand(hinted))],
    ["unranked", played(playHand(seed, { hands: 6 }))],
    ["unranked", played(playHand(seed, { ownWords: ["zzzzzzz"] }))],
    ["unranked", played(playHand(seed, { letters: "waybill" }))],
    ["too-large", edited({ ticks: MAX_RANKED_TICKS + 1 })],
    ["too-large", edited({ moves: shuffles })],
    ["too-large", { replay: "x".repeat(61_000) }],
    ["bad-name", { name: "" }],
    ["bad-name", { name: "sh1t" }],
    ["malformed", { name: 7 }],
    ["malformed", { ticket: undefined }],
    ["malformed", { daily: "2027-03-10" }],
  ];
  const writes = server.services.store.usage.writes;
  for (const [index, [error, change]] of cases.entries()) {
    const { status, body } = await server.api.post("scores", { ...good, ...change });
    assert.equal(body.error, error, `case ${index}: ${body.message}`);
    assert.ok(status >= 400 && status < 500 && body.message.length > 10);
  }
  assert.equal(server.services.store.usage.writes, writes);
  assert.equal((await server.api.post("scores", good)).status, 201);
});

test("text hidden in a replay, or after it, is not kept", async () => {
  await using server = await testServer();
  const { seed, ticket } = await server.api.ticket();
  const replay = `${makeReplay(playHand(seed, { names: ["unscreened"] }).recording)} and more`;
  server.pass(HOUR_MS);
  const { entry } = (await server.api.post("scores", { name: "Ann", ticket, replay })).body;
  const kept = (await server.api.get(`scores/${entry.id}/replay`)).body.replay;
  assert.equal(kept, makeReplay(playHand(seed).recording));
});

test("a rude word scores, but is never shown as the best word", async () => {
  await using server = await testServer();
  const clean = edition.words.tier("clean");
  const rudeIn = (seed) =>
    edition.words.wordsFrom(startSession(HAND, seed).state.attempt.deal.letters)
      .find((word) => !clean.has(word));
  const seed = Array.from({ length: 200 }, (_, seed) => seed).find(rudeIn);
  const session = startSession(HAND, seed);
  for (const letter of rudeIn(seed)) {
    const { rack, word } = session.state;
    session.act(rack.find((tile) => tile.letter === letter && !word.includes(tile)).id);
  }
  const { ticket } = issueTicket(server.services.keyring, Date.now() - HOUR_MS, seed);
  const replay = makeReplay(idle(session).recording);
  const { entry } = (await server.api.post("scores", { name: "Ann", ticket, replay })).body;
  assert.ok(entry.score > 0);
  assert.equal(entry.bestWord, null);
});

test("the week's board starts afresh on Monday, and past weeks can still be read", async () => {
  await using server = await testServer({}, WEDNESDAY);
  const tickets = [await server.api.ticket(), await server.api.ticket()];
  server.pass(4 * DAY_MS + 11 * HOUR_MS);
  await server.api.post("scores", runOn(tickets[0], "Sunday").submission);
  server.pass(2 * HOUR_MS);
  await server.api.post("scores", runOn(tickets[1], "Monday").submission);
  assert.deepEqual(await namesOn(server.api, "period=week"), ["Monday"]);
  assert.deepEqual(await namesOn(server.api, "period=week&date=2027-03-10"), ["Sunday"]);
  assert.equal((await namesOn(server.api, "period=all")).length, 2);
});

test("a daily stands on its own board, with its words hidden from those yet to play", async () => {
  await using server = await testServer({}, WEDNESDAY);
  const { api } = server;
  const run = dailyRun("2027-03-10", "Ann");
  const { entry, places, pass } = (await api.post("scores", run)).body;
  assert.deepEqual(places, { daily: 1 });
  assert.deepEqual(await namesOn(api, "period=all"), []);

  const board = `scores?game=hand&period=daily&date=2027-03-10&mine=${entry.id}`;
  const look = async (pass) => {
    const { body } = await api.get(`${board}&pass=${pass}`);
    const { status } = await api.get(`scores/${entry.id}/replay?pass=${pass}`);
    return [body.hidden, body.entries[0].bestWord, body.mine.entry.bestWord, status];
  };
  const open = [false, entry.bestWord, entry.bestWord, 200];
  const yesterdays = (await api.post("scores", dailyRun("2027-03-09", "Bob"))).body.pass;
  assert.deepEqual(await look(""), [true, null, null, 403]);
  assert.deepEqual(await look(yesterdays), [true, null, null, 403]);
  assert.deepEqual(await look(pass), open);
  server.pass(DAY_MS);
  assert.deepEqual(await look(""), open);
});

test("a daily is taken once, from when its date begins until a week after it", async () => {
  await using server = await testServer({}, WEDNESDAY);
  const run = dailyRun("2027-03-10", "Ann");
  const cases = [
    [run, 201],
    [run, 200],
    [{ ...run, name: "Copycat" }, "already-entered"],
    [{ ...run, daily: "2027-03-09" }, "unranked"],
    [dailyRun("2027-03-11", "In Auckland"), 201],
    [dailyRun("2027-03-12", "Too eager"), "too-soon"],
    [dailyRun("2027-03-03", "Was offline"), 201],
    [dailyRun("2027-03-01", "Too late"), "expired"],
    [{ ...run, daily: "2027-02-30" }, "malformed"],
  ];
  for (const [submission, expected] of cases) {
    const { status, body } = await server.api.post("scores", submission);
    assert.equal(body.error ?? status, expected, submission.name);
  }
});

test("100 submissions at once all land, in the right order", async () => {
  await using server = await testServer();
  const tickets = await Promise.all(Array.from({ length: 100 }, () => server.api.ticket()));
  const runs = tickets.map((ticket, index) => runOn(ticket, `Player ${index}`));
  server.pass(HOUR_MS);
  const answers = await Promise.all(runs.map((run) => server.api.post("scores", run.submission)));
  assert.deepEqual(answers.map(({ body }) => body.entry.score), runs.map(({ score }) => score));

  const expected = answers.map(({ body }) => body.entry)
    .sort((a, b) => b.score - a.score || a.at - b.at || (a.id < b.id ? -1 : 1));
  for (const period of ["all", "week"]) {
    const { body } = await server.api.get(`scores?game=hand&period=${period}&limit=100`);
    assert.deepEqual(body.entries, expected);
  }
  const { body } = await server.api.get(`scores?game=hand&mine=${expected[41].id}`);
  assert.deepEqual([body.entries.length, body.mine.place], [10, 42]);
  assert.equal((await server.api.get(`scores?mine=${expected[41].id}`)).body.mine, undefined);
});
