import assert from "node:assert/strict";
import { test } from "node:test";
import { DAY_MS } from "../../formats/api/calendar.ts";
import { parseReplay } from "../../formats/replay.ts";
import { MODELS, playOut } from "../../players/models.ts";
import { rainPlayer } from "../../players/rain/model_player.ts";
import { tryWord } from "../../rules/listen/testing.ts";
import { createRandom } from "../../rules/random.ts";
import { testServer } from "../testing.ts";
import { COUNTDOWN_MS } from "./room.ts";
import { joinRoom, openRoom, spellWords } from "./testing.ts";

const entries = ["island", "weight", "friend", "people", "because"].map((text) => ({ text }));
const HOMEWORK = { mode: "homework", game: "listen", list: { name: "", language: "en", entries } };

async function pairIn(server, terms) {
  const host = await openRoom(server.url, terms);
  return [host, await joinRoom(server.url, host.code, "Ann")];
}

/** What the host's table and the host's standings each say of the first pupil. */
async function shown(server, host, query = "") {
  server.pass(1000);
  const { run } = (await host.get(`/results${query}`)).body.pupils[0];
  return { run, row: (await host.view()).standings[0] };
}

test("no number of abandoned tries hides a finished one, whatever the page says of them", async () => {
  await using server = await testServer();
  const [host, ann] = await pairIn(server, HOMEWORK);
  await ann.send(1, spellWords(await ann.session(1), 5));
  server.pass(8 * DAY_MS);
  for (const [round, words, ended] of [[2, 0, true], [3, 1, true], [4, 2, false]]) {
    await ann.send(round, spellWords(await ann.session(round), words), { ended });
    const { run, row } = await shown(server, host);
    assert.deepEqual([run.round, run.score, run.finished], [1, 50, true]);
    assert.deepEqual([row.round, row.score, row.finished], [round, 50, true]);
  }
  const { run } = await shown(server, host, "?round=3");
  assert.deepEqual([run.score, run.done, run.finished], [10, true, false]);
});

test("a finished try counts though it arrives after a later, unfinished one", async () => {
  await using server = await testServer();
  const [host, ann] = await pairIn(server, HOMEWORK);
  await ann.send(2, await ann.session(2), { ended: true });
  assert.equal((await shown(server, host)).row.finished, false);
  await ann.send(1, spellWords(await ann.session(1), 5), { ended: true });
  const { run, row } = await shown(server, host);
  assert.deepEqual([run.round, row.score], [1, 50]);
});

test("homework stored with no word of finishing gives the finished try back, in every view", async () => {
  for (const [ended, isHostFirst] of [[true, true], [true, false], [false, true]]) {
    await using server = await testServer();
    const [host, ann] = await pairIn(server, HOMEWORK);
    await ann.send(1, spellWords(await ann.session(1), 5), { ended: true });
    await ann.send(2, await ann.session(2), { ended });
    const { store } = server.services;
    for (const { key, value } of await store.all(["room"])) {
      const asOfOld = (name, part) =>
        /^(finished|summary)/.test(name) ? undefined : part?.hash ? { done: false, ...part } : part;
      await store.commit([], [{ key, value: JSON.parse(JSON.stringify(value, asOfOld)) }]);
    }
    server.pass(1000);
    const [first] = (await (isHostFirst ? host : ann).view()).standings;
    const { run, row } = await shown(server, host);
    assert.deepEqual([first.score, run.score, row.score, row.round], [50, 50, 50, 2]);
  }
});

test("a series of Hand that is ended after one hand of five is over, but not finished", async () => {
  await using server = await testServer();
  const [host, ann] = await pairIn(server, { ...HOMEWORK, game: "hand" });
  for (const [round, hands] of [[1, 1], [2, 5]]) {
    const session = await ann.session(round);
    for (let hand = 1; hand <= hands; hand++) {
      for (const command of ["finish", hand < hands ? "next" : "end"]) session.act(command);
    }
    await ann.send(round, session);
    const { run } = await shown(server, host);
    assert.deepEqual([run.done, run.finished], [true, hands === 5]);
  }
});

test("a result is dated when it was played, and never before its room", async () => {
  await using server = await testServer();
  const [host, ann] = await pairIn(server, HOMEWORK);
  const { startsAt } = await host.view();
  server.pass(5 * DAY_MS);
  for (const [round, age, day] of [[1, 3 * DAY_MS, 2], [2, 400 * DAY_MS, 0]]) {
    await ann.send(round, spellWords(await ann.session(round), 5), { age });
    assert.equal(Math.round(((await shown(server, host)).run.at - startsAt) / DAY_MS), day);
  }
});

test("wherever a pupil drops out, the podium, the table and the replay have the same run", async () => {
  await using server = await testServer();
  const [host, ann] = await pairIn(server, { minutes: 2 });
  await host.post("/start", { round: 1 });
  server.pass(COUNTDOWN_MS + 128_000);
  const session = await ann.session(1);
  const player = rainPlayer(MODELS.expert, createRandom(1));
  let sent;
  for (let reports = 0; reports < 30; reports++) {
    const { score } = session.outcome;
    while (session.outcome.score === score && session.ticks < 7000) playOut(session, player, 6);
    if (session.outcome.score === score) break;
    await ann.send(1, session, { keep: false });
    sent = { score: session.outcome.score, recording: session.recording };
    const { run, row } = await shown(server, host);
    assert.deepEqual([row.score, run.score, run.finished], [sent.score, sent.score, false]);
    assert.deepEqual(row.bestWord, run.bestWord);
    assert.deepEqual(parseReplay((await host.get("/runs/1/1")).body.replay), sent.recording);
    const [seat] = await server.services.store.list({ prefix: ["room", host.code, "live"] }, 1, {
      reverse: true,
    });
    if (reports > 10 && seat.run.tail) break;
  }

  await host.post("/start", { round: 2 });
  server.pass(COUNTDOWN_MS);
  await ann.send(2, await ann.session(2));
  assert.equal((await shown(server, host, "?round=1")).run.score, sent.score);
});

test("a room marks its list as the teacher has chosen to", async () => {
  await using server = await testServer();
  const list = { name: "", language: "fr", entries: [{ text: "où" }], ignoreAccents: true };
  const [host, ann] = await pairIn(server, { ...HOMEWORK, list });
  const session = await ann.session(1);
  tryWord(session, "ou");
  await ann.send(1, session);
  const [{ mark, relaxed }] = (await shown(server, host)).run.words;
  assert.deepEqual([mark, relaxed], ["spelled", true]);
});
