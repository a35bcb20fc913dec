import assert from "node:assert/strict";
import { test } from "node:test";
import { addDays, DAY_MS, firstMoment, HOUR_MS, lastMoment } from "../../formats/api/calendar.ts";
import { dailySetup } from "../../formats/api/daily.ts";
import { dailyDeadline, PERIODS, TICKET_LIFE_MS } from "../../formats/api/scores.ts";
import { makeReplay } from "../../formats/replay.ts";
import { MODELS, playOut } from "../../players/models.ts";
import { rainPlayer } from "../../players/rain/model_player.ts";
import { modelRun } from "../../players/testing.ts";
import { HAND } from "../../rules/hand/rules.ts";
import { ENGLISH, LANGUAGES } from "../../rules/language.ts";
import { createRandom, nextUint32 } from "../../rules/random.ts";
import { createSetup, editionOf, Session } from "../../rules/session.ts";
import { RATE_LIMITS } from "../http/rate_limit.ts";
import { finishHand, idle, runOn, testServer } from "../testing.ts";
import { storeUncounted } from "./testing.ts";
import { issueTicket } from "./tickets.ts";

const DATE = "2027-01-06";
const NOON = Date.parse(DATE) + 12 * HOUR_MS;

async function startDaily({ services }, game, date = DATE) {
  const setup = dailySetup(game, date);
  return new Session(setup, await services.editions(editionOf(setup)));
}

async function send({ api }, recording, name, daily = DATE) {
  const { status, body } = await api.post("scores", { name, daily, replay: makeReplay(recording) });
  return body.reason ?? body.error ?? status;
}

/** The same moves of a game that waits, with `gap()` ticks before each. */
function retimed(recording, gap) {
  let ticks = 0;
  const moves = recording.moves.map(({ action }) => ({ action, tick: ticks += gap() }));
  return { ...recording, moves, ticks };
}

function inFamilyMode({ setup, ...recording }) {
  return { ...recording, setup: { ...setup, settings: { ...setup.settings, family: true } } };
}

function withMoves(recording, at, removed, ...moves) {
  return { ...recording, moves: recording.moves.toSpliced(at, removed, ...moves) };
}

test("the leader's daily is refused with family flipped, a shuffle added or a move shifted", async () => {
  await using server = await testServer({}, NOON);
  const hand = finishHand(await startDaily(server, "hand")).recording;
  const player = rainPlayer(MODELS.casual, createRandom(1));
  const rain = playOut(await startDaily(server, "rain"), player).recording;
  const shifted = (run) => withMoves(run, 1, 1, { ...run.moves[1], tick: run.moves[1].tick - 1 });
  const shuffled = (run) => withMoves(run, 0, 0, { tick: 0, action: "shuffle" });
  const oneWord = await startDaily(server, "hand", addDays(DATE, -1));
  const [word] = oneWord.context.lexicon.common.wordsFrom(oneWord.state.attempt.deal.letters)
    .filter(({ length }) => length === 4);
  for (const letter of word) {
    const { rack, word } = oneWord.state;
    for (let tick = 0; tick < 9; tick++) oneWord.tick();
    oneWord.act(rack.find((tile) => tile.letter === letter && !word.includes(tile)).id);
  }
  const cases = [
    [hand, [inFamilyMode, shuffled, shifted], DATE],
    [rain, [inFamilyMode, shifted], DATE],
    [idle(oneWord).recording, [inFamilyMode, shuffled, shifted], addDays(DATE, -1)],
  ];
  for (const [run, changes, date] of cases) {
    assert.equal(await send(server, run, "Leader", date), 201);
    assert.equal(await send(server, run, "Copier", date), "other-name");
    for (const change of changes) {
      assert.equal(await send(server, change(run), "Copier", date), "copy", change.name);
    }
  }
});

test("thirty people who find the same words are all entered, fast typists too", async () => {
  await using server = await testServer({}, NOON);
  const { recording } = finishHand(await startDaily(server, "hand"));
  const random = createRandom(5);
  for (let person = 0; person < 30; person++) {
    const run = retimed(recording, () => 5 + nextUint32(random) % 5);
    assert.equal(await send(server, run, `Person ${person}`), 201);
  }
});

test("people too slow to have a rhythm are entered, but cannot fill the first ten", async () => {
  await using server = await testServer({}, NOON);
  const slow = retimed(finishHand(await startDaily(server, "hand")).recording, () => 60);
  const empty = idle(await startDaily(server, "hand")).recording;
  const [bySlow, byEmpty] = [[], []];
  for (const name of ["Ann", "Bob", "Bob", "Cy", "Di"]) {
    bySlow.push(await send(server, slow, name));
    byEmpty.push(await send(server, empty, name));
  }
  assert.deepEqual(bySlow, [201, 201, 200, 201, "copy"]);
  assert.deepEqual(byEmpty, [201, 201, 200, 201, 201]);
});

test("a slow daily that is sent again under another name stays one entry", async () => {
  await using server = await testServer({}, NOON);
  const slow = retimed(finishHand(await startDaily(server, "hand")).recording, () => 60);
  const post = async (name, endedAt) => {
    const submission = { name, endedAt, daily: DATE, replay: makeReplay(slow) };
    const { status, body } = await server.api.post("scores", submission);
    return [body.reason ?? status, (body.receipt ?? body).entry.name];
  };
  assert.deepEqual(await post("Ann", 1), [201, "Ann"]);
  assert.deepEqual(await post("Annie", 1), ["other-name", "Ann"]);
  assert.deepEqual(await post("Ann", 1), [200, "Ann"]);
  assert.deepEqual(await post("Ann", 2), [201, "Ann"], "another person, with the same name");
});

test("a padded run with no score is not stored at length, nor under a second name", async () => {
  await using server = await testServer({}, NOON);
  const empty = idle(await startDaily(server, "hand")).recording;
  const padded = (count) =>
    withMoves(empty, 0, 0, ...Array(count).fill({ tick: 0, action: "shuffle" }));
  assert.equal(await send(server, padded(2900), "Ann"), "replay-length");
  assert.equal(await send(server, padded(600), "Ann"), 201);
  assert.equal(await send(server, padded(600), "Bob"), "other-name");
});

test("an address can store only so much in a day, which is 25 runs each for a school of 400", async () => {
  const bytes = RATE_LIMITS.bytes / 400;
  await using server = await testServer({ rateLimits: { bytes } }, NOON);
  let answer;
  let run;
  let entered = -1;
  do {
    const seed = ++entered % 3;
    const { ticket } = issueTicket(server.services.keyring, NOON - DAY_MS, seed);
    run = { name: "Ann", ticket, replay: makeReplay(modelRun("rain", seed).recording) };
    answer = await server.api.post("scores", run);
  } while (answer.status === 201 && entered < 100);
  assert.deepEqual([answer.status, answer.body.reason], [429, "storage-quota"]);
  assert.ok(entered >= 25, `${entered} runs`);
  assert.ok(answer.body.message.endsWith(`Try again in ${answer.body.retryAfter} s.`));
  server.pass(answer.body.retryAfter * 1000);
  assert.equal((await server.api.post("scores", run)).status, 201);
});

test("a ranked run reads under 30 units at any place, and so does a daily", async () => {
  const unitsFor = async ({ api, services: { store } }, submission, query) => {
    const before = store.usage.readUnits;
    const { entry } = (await api.post("scores", submission)).body;
    const { mine } = (await api.get(`scores?${query}&limit=5&mine=${entry.id}`)).body;
    assert.ok(store.usage.readUnits - before < 30, `${store.usage.readUnits - before} units`);
    return mine?.place;
  };
  const { recording, outcome } = modelRun("rain", 1);
  for (const [above, equal, place] of [[0, 0, 2], [498, 0, 500], [98, 400, 500], [1000, 0]]) {
    await using server = await testServer({}, NOON);
    const lead = (index) => index < above ? above - index : index < above + equal ? 0 : -1;
    await storeUncounted(server.services.store, 1000, (index) => outcome.score + lead(index));
    const submission = () => {
      const { ticket } = issueTicket(server.services.keyring, NOON - DAY_MS, 1);
      return { name: "Ann", ticket, replay: makeReplay(recording) };
    };
    // The first entry on a board of the first release counts its tally.
    await server.api.post("scores", submission());
    server.pass(1000);
    assert.equal(await unitsFor(server, submission(), "game=rain"), place);
  }
  await using server = await testServer({}, NOON);
  for (let luck = 0; luck < 20; luck++) {
    const replay = makeReplay(finishHand(await startDaily(server, "hand"), luck).recording);
    await unitsFor(server, { name: "Ann", daily: DATE, replay }, "game=hand&period=daily");
  }
});

test("deadlines, weeks and hidden words hold to the millisecond on 64 dates", async () => {
  let time = 0;
  await using server = await testServer({ now: () => time });
  const { api, services } = server;
  const dates = Array.from({ length: 60 }, (_, step) => addDays("2026-12-25", step * 13));
  for (const date of [...dates, "2027-12-31", "2028-02-29", "2038-01-19", "2100-03-01"]) {
    const { recording } = idle(await startDaily(server, "hand", date));
    const at = (moment, name) => (time = moment, send(server, recording, name, date));
    const isHidden = async (moment) => {
      time = moment;
      return (await api.get(`scores?game=hand&period=daily&date=${date}`)).body.hidden;
    };
    const answers = [
      await at(firstMoment(date) - 1, "Early"),
      await at(firstMoment(date) + HOUR_MS, "First"),
      await at(lastMoment(date) + HOUR_MS, "Past midnight"),
      await at(dailyDeadline(date), "Last"),
      await at(dailyDeadline(date) + 1, "Late"),
      await at(dailyDeadline(date) + 1, "Last"),
      await isHidden(lastMoment(date) - 1),
      await isHidden(lastMoment(date)),
    ];
    assert.deepEqual(answers, ["too-soon", 201, 201, 201, "run-too-old", 200, true, false], date);

    const { submission } = runOn(issueTicket(services.keyring, Date.parse(date), 1), date);
    time = Date.parse(date) + TICKET_LIFE_MS + 1;
    assert.equal((await api.post("scores", submission)).status, 410, date);
    time--;
    const { entry } = (await api.post("scores", submission)).body;
    const { board, mine } = (await api.get(`scores?game=hand&period=week&mine=${entry.id}`)).body;
    const sinceMonday = time - Date.parse(board.date);
    assert.ok(mine && new Date(board.date).getUTCDay() === 1, date);
    assert.ok(sinceMonday >= 0 && sinceMonday < 7 * DAY_MS, date);
  }
});

test("each language has its own boards and dailies, and a pass opens only its own", async () => {
  await using server = await testServer({}, NOON);
  const { api, services } = server;
  const passes = {};
  for (const { code: language } of LANGUAGES) {
    const play = async (setup) =>
      makeReplay(
        finishHand(new Session(setup, await services.editions(editionOf(setup)))).recording,
      );
    const { ticket } = issueTicket(services.keyring, NOON - DAY_MS, 1);
    const replay = await play(createSetup(HAND, 1, { language }));
    await api.post("scores", { name: language, ticket, replay });
    const daily = await play(dailySetup("hand", DATE, false, language));
    passes[language] =
      (await api.post("scores", { name: language, daily: DATE, replay: daily })).body.pass;
  }
  for (const { code } of LANGUAGES) {
    const query = `game=hand&pass=${passes.fr}${code === "en" ? "" : `&language=${code}`}`;
    for (const period of PERIODS) {
      const { entries, hidden } = (await api.get(`scores?${query}&period=${period}`)).body;
      assert.deepEqual(entries.map(({ name }) => name), [code]);
      assert.equal(hidden, period === "daily" && code !== "fr");
    }
  }
  assert.equal((await api.get("scores?language=xx")).status, 400);
  assert.equal((await api.get("scores?rulesVersion=99")).status, 404);
});

test("runs of every English edition share a board", async () => {
  await using server = await testServer({}, NOON);
  for (let edition = 1; edition <= ENGLISH.edition; edition++) {
    const setup = { ...createSetup(HAND, 1), edition };
    const { recording } = idle(
      new Session(setup, await server.services.editions(editionOf(setup))),
    );
    const { ticket } = issueTicket(server.services.keyring, NOON - DAY_MS, 1);
    await server.api.post("scores", { name: "Ann", ticket, replay: makeReplay(recording) });
  }
  assert.equal((await server.api.get("scores?game=hand")).body.entries.length, ENGLISH.edition);
});
