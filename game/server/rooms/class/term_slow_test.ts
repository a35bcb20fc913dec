/** A term of a class, at random, against a model of what each pupil did. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { tempFolder } from "../../../../scripts/test/folder.ts";
import { DAY_MS, HOUR_MS } from "../../../formats/api/calendar.ts";
import { ApiError } from "../../../formats/api/protocol.ts";
import { bareReplay } from "../../../formats/api/room_runs.ts";
import { createRandom, nextBelow, pick, shuffled } from "../../../rules/random.ts";
import { Client, testServer } from "../../testing.ts";
import { accepted, Member } from "../testing.ts";
import { answerWords, listOf, openClass, setRound } from "./testing.ts";

const WORDS = ["until", "it’s", "February", "island", "weight", "café"];
const ROSTER = ["Ann/Red", "Bob/Red", "Cat/Blue", "Dan/Blue", "Eve/Blue", "Fay"];
const WEEKS = 8;

async function playTerm(t, seed) {
  const random = createRandom(seed);
  const chance = (oneIn) => nextBelow(random, oneIn) === 0;
  using folder = tempFolder();
  await using one = await testServer({ dataFile: `${folder.path}/kv` });
  await using two = await testServer({ dataFile: `${folder.path}/kv` });
  const { now } = one.services;
  const pass = (ms) => [one, two].forEach((server) => server.pass(ms));
  const [teacher, ...seats] = await openClass(one.url, ...ROSTER);
  const pupils = seats.map((seat, index) => (
    { id: index + 1, seat, group: ROSTER[index].split("/")[1] ?? null, tries: [] }
  ));
  const rounds = [];
  /** Reports that their devices have yet to hear an answer to, in no order. */
  let outbox = [];

  /** A commit fails, before or after it is made, and the server answers 503. */
  function breakOnce({ services: { store } }) {
    const [commit, isMade] = [store.commit.bind(store), chance(2)];
    return t.mock.method(store, "commit", async (...args) => {
      if (isMade) await commit(...args);
      throw new ApiError("busy", "The store is down.");
    });
  }

  async function deliver({ pupil, body, playedAt }, mayFail) {
    const server = pick(random, [one, two]);
    const outage = mayFail && chance(4) ? breakOnce(server) : undefined;
    const device = new Member(new Client(server.url, pupil.seat.client.token), teacher.code);
    const { status } = await device.post("/runs", { ...body, age: now() - playedAt });
    outage?.mock.restore();
    assert.ok(status === (pupil.isRemoved ? 403 : 200) || (outage && status === 503), `${status}`);
    return status !== 503;
  }

  async function play(pupil, round) {
    const own = pupil.tries.filter((run) => run.round === round);
    let run = own.find(({ isLeft, session }) => !isLeft && session.pace !== "over");
    if (!run && round.isTest && own.length > 0) return;
    if (!run) {
      const attempt = own.length + 1;
      const slips = round.words.filter(() => chance(3)).map((word) => [word, `${word}x`]);
      const session = await pupil.seat.session(round.id, { attempt });
      run = { round, attempt, session, wrong: Object.fromEntries(slips), seen: new Set() };
      pupil.tries.push(run);
    }
    for (let left = nextBelow(random, 8); left > 0 && run.session.pace !== "over"; left--) {
      run.seen.add(run.session.state.turn.word);
      answerWords(run.session, 1, run.wrong);
    }
    run.isLeft = chance(4);
    const replay = bareReplay(run.session.recording);
    const body = { round: round.id, attempt: run.attempt, replay, ended: run.isLeft };
    outbox.push({ pupil, body, playedAt: now() });
  }

  for (let week = 0; week < WEEKS; week++) {
    for (const group of ["Red", "Blue", null]) {
      const words = shuffled(random, WORDS).slice(0, 2 + nextBelow(random, 3));
      const isTest = chance(2);
      const more = { group, activity: isTest ? "test" : "practise" };
      const id = await setRound(teacher, listOf("", ...words), now(), more);
      rounds.push({ id, group, words, isTest, week });
    }
    for (let step = 0; step < 14; step++) {
      pass(12 * HOUR_MS);
      const pupil = pick(random, pupils.filter(({ isRemoved }) => !isRemoved));
      const due = rounds.filter((round) =>
        round.week === week && !round.isClosed && [null, pupil.group].includes(round.group)
      );
      if (due.length > 0 && step < 13) await play(pupil, pick(random, due));
      if (due.length > 0 && chance(12)) {
        due[0].isClosed = true;
        await teacher.post(`/rounds/${due[0].id}/stop`);
      }
      const sending = shuffled(random, outbox);
      outbox = [];
      for (const report of sending) {
        // An answer may be lost too, so that the report is sent again.
        if (chance(2) || !await deliver(report, true) || chance(5)) outbox.push(report);
      }
    }
    if (week === WEEKS / 2) {
      const pupil = pick(random, pupils);
      pupil.isRemoved = true;
      await teacher.post("/remove", { player: pupil.id });
      pass(DAY_MS);
    }
  }
  for (const report of outbox) await deliver(report, false);
  pass(1000);

  const grid = accepted(await teacher.get("/class")).pupils;
  const present = pupils.filter(({ isRemoved }) => !isRemoved);
  assert.deepEqual(grid.map(({ id }) => id), present.map(({ id }) => id));
  for (const round of rounds) {
    const results = accepted(await teacher.get(`/results?round=${round.id}`)).pupils;
    for (const [index, pupil] of present.entries()) {
      const cell = grid[index].cells[round.id];
      const row = results.find(({ id }) => id === pupil.id);
      const where = `seed ${seed}, pupil ${pupil.id}, round ${round.id}`;
      const tries = pupil.tries.filter((run) => run.round === round);
      const isFinished = ({ seen }) => seen.size === round.words.length;
      const counted = tries.findLast(isFinished) ?? tries.at(-1);
      if (!counted) {
        const expected = [null, pupil.group].includes(round.group) ? null : undefined;
        assert.deepEqual([cell, row?.run], [expected, expected], where);
        continue;
      }
      const { attempt, seen, wrong } = counted;
      const marks = round.words.map((word) =>
        !seen.has(word) ? "not-asked" : word in wrong ? "misspelled" : "spelled"
      );
      const spelled = marks.filter((mark) => mark === "spelled").length;
      assert.deepEqual(
        [cell.attempt, cell.attempts, cell.finished, cell.spelled, cell.asked],
        [attempt, tries.length, isFinished(counted), spelled, seen.size],
        where,
      );
      assert.deepEqual(row.run.words.map(({ mark }) => mark), marks, where);
    }
  }
  return present.flatMap(({ tries }) => tries);
}

test("after a term of abandoned tries, outages, closings and a removal, every cell is true", async (t) => {
  const tries = [];
  for (const seed of [1, 2, 3]) tries.push(...await playTerm(t, seed));
  assert.ok(tries.some(({ attempt, isLeft }) => attempt > 1 && isLeft));
});
