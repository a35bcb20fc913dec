import assert from "node:assert/strict";
import { test } from "node:test";
import { DAY_MS } from "../../../formats/api/calendar.ts";
import { dailySetup } from "../../../formats/api/daily.ts";
import { dailyRound } from "../../../formats/api/parties.ts";
import { makeReplay, parseReplay } from "../../../formats/replay.ts";
import { idForLetter } from "../../../rules/hand/rack.ts";
import { ENGLISH } from "../../../rules/language.ts";
import { editionOf, Session } from "../../../rules/session.ts";
import { finishHand, testServer } from "../../testing.ts";
import { COUNTDOWN_MS } from "../room.ts";
import { accepted, classOf, errorOf } from "../testing.ts";

const gather = (server, terms) => classOf(server, terms, "Ann", "Bob");

async function dailyHand(server, date, family) {
  const setup = dailySetup("hand", date, family);
  return new Session(setup, await server.services.editions(editionOf(setup)));
}

/** Plays one word in each hand, by its place among those of the hand's that are new. */
function playWords(session, places) {
  for (const place of places) {
    const { state, context, outcome } = session;
    const words = context.lexicon.clean.wordsFrom(state.attempt.deal.letters)
      .filter((word) => word.length < 7 && word !== outcome.words[0]?.word);
    for (const letter of words[place]) {
      session.act(idForLetter(session.state, letter, ENGLISH));
    }
    for (const command of ["submit", "finish", "next"]) session.act(command);
  }
  return session;
}

async function begin(server, host, round) {
  const { body } = await host.post("/start", { round });
  server.pass(COUNTDOWN_MS + 60_000);
  return body;
}

test("a party changes game between rounds, doubles unique words, and totals a match", async () => {
  await using server = await testServer();
  const [host, ann, bob] = await gather(server, { use: "party", game: "hand" });
  await begin(server, host, 1);
  const anns = playWords(await ann.session(1), [0, 0]);
  const bobs = playWords(await bob.session(1), [0, 1]);
  await ann.send(1, anns, { ended: true });
  assert.deepEqual((await bob.get("/match")).body.rounds, []);
  await bob.send(1, bobs);
  await host.post("/stop", { round: 1 });

  const { next, terms } = (await host.post("/next", { game: "falldown", minutes: 1 })).body;
  assert.deepEqual([terms.game, next.game], ["hand", "falldown"]);
  assert.equal((await ann.post("/next", { game: "rain" })).status, 403);
  assert.equal((await begin(server, host, 2)).terms.game, "falldown");
  const fall = await ann.session(2);
  fall.act("left");
  while (fall.ticks < 600) fall.tick();
  await ann.send(2, fall);
  // A result that comes late is judged by its own round's game.
  await bob.send(1, bobs, { ended: true });
  assert.deepEqual(parseReplay((await host.get("/runs/2/1")).body.replay), bobs.recording);

  assert.equal((await host.post("/match/end")).body.match.isOver, true);
  const { rounds, rows } = (await bob.get("/match")).body;
  assert.deepEqual(rounds.map(({ terms }) => terms.game), ["hand", "falldown"]);
  for (const { words } of rounds[0].runs) {
    assert.deepEqual(words.map(({ isUnique }) => isUnique), [false, true]);
  }
  const withBonus = ({ outcome }) => outcome.score + outcome.words[1].points;
  assert.deepEqual(Object.fromEntries(rows.map(({ name, total }) => [name, total])), {
    Ann: withBonus(anns) + fall.outcome.score,
    Bob: withBonus(bobs),
  });

  assert.deepEqual((await begin(server, host, 3)).match, { from: 3, isOver: false });
  assert.deepEqual((await ann.get("/match")).body.rows.map(({ total }) => total), [0, 0]);
});

test("a match cannot end before its first round, or during one", async () => {
  await using server = await testServer();
  const [host] = await gather(server, { use: "party", game: "hand" });
  assert.equal(await errorOf(host.post("/match/end")), "out-of-step");
  await begin(server, host, 1);
  assert.equal(await errorOf(host.post("/match/end")), "out-of-step");
});

test("a word is doubled whether or not an idle rival's empty run arrives", async () => {
  await using server = await testServer();
  const [host, ann] = await gather(server, { use: "party", game: "hand" });
  await begin(server, host, 1);
  const anns = playWords(await ann.session(1), [0]);
  await ann.send(1, anns, { ended: true });
  await host.post("/stop", { round: 1 });
  assert.equal((await ann.get("/match")).body.rows[0].total, 2 * anns.outcome.score);
});

test("a match is at least as new as the view that a player has", async () => {
  let now = Date.now();
  await using server = await testServer({ now: () => now });
  const [host, ann, bob] = await gather(server, { use: "party", game: "hand" });
  await host.post("/start", { round: 1 });
  now += COUNTDOWN_MS + 60_000;
  const bobs = playWords(await bob.session(1), [0]);
  await host.post("/stop", { round: 1 });
  // The server now has a copy of the room, and a reveal, without Bob's last word.
  await ann.get("/match");
  const { revision } = (await bob.send(1, bobs, { ended: true })).body;
  const [{ name, total }] = (await bob.get(`/match?revision=${revision}`)).body.rows;
  assert.deepEqual([name, total], ["Bob", 2 * bobs.outcome.score]);
});

test("a room that is not a party shows no one's words to a player", async () => {
  await using server = await testServer();
  const [host, ann] = await gather(server, { game: "hand" });
  for (const path of ["/match", "/table", "/reveal?round=1"]) {
    assert.equal((await ann.get(path)).status, 404);
  }
  assert.equal((await host.post("/next", { game: "rain" })).status, 404);
});

test("a table shows a daily's scores and words only to those who have played it", async () => {
  const [date, monday] = ["2027-03-10", "2027-03-08"];
  await using server = await testServer({}, Date.parse(date) + DAY_MS / 2);
  const [host, ann, bob] = await gather(server, { use: "table", name: "Home" });
  async function send(member, date, family, luck) {
    const session = await dailyHand(server, date, family);
    const replay = makeReplay(finishHand(session, luck).recording);
    const { status } = await member.post("/runs", { round: dailyRound("hand", date), replay });
    return status === 200 ? session.outcome.score : status;
  }
  const round = dailyRound("hand", date);
  const totals = async (member) => {
    const { members } = (await member.get("/table")).body;
    return Object.fromEntries(
      members.map(({ name, total, scores }) => [name, [total, scores[round]]]),
    );
  };

  const [earlier, anns] = [await send(ann, monday, true, 0), await send(ann, date, true, 1)];
  await send(ann, date, true, 2);
  assert.deepEqual(await totals(bob), { Ann: [earlier, null], Bob: [0, undefined] });
  for (const member of [bob, host]) {
    assert.equal(await errorOf(member.get(`/reveal?round=${round}`)), "daily-hidden");
  }
  assert.equal((await host.get(`/results?round=${round}`)).status, 404);
  assert.ok((await host.view()).standings.every(({ score }) => score === 0));

  const bobs = await send(bob, date, false, 3);
  assert.deepEqual(await totals(bob), { Ann: [earlier + anns, anns], Bob: [bobs, bobs] });
  const { runs } = (await bob.get(`/reveal?round=${round}`)).body;
  assert.deepEqual(runs.map(({ score }) => score), [anns, bobs].sort((a, b) => b - a));
  assert.deepEqual([await send(bob, "2027-03-13"), await send(bob, "2027-02-10")], [409, 410]);
});

test("a daily that was sent to a table unfinished cannot be played on", async () => {
  const date = "2027-03-10";
  await using server = await testServer({}, Date.parse(date) + DAY_MS / 2);
  const [, ann] = await gather(server, { use: "table", name: "Home" });
  const session = await dailyHand(server, date, true);
  const round = dailyRound("hand", date);
  const scores = [];
  for (const _ of [1, 2]) {
    const { recording, outcome } = playWords(session, [0]);
    accepted(await ann.post("/runs", { round, replay: makeReplay(recording) }));
    scores.push(outcome.score);
  }
  assert.ok(scores[1] > scores[0]);
  assert.equal((await ann.get("/table")).body.members[0].scores[round], scores[0]);
});
