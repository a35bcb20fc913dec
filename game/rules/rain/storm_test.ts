import assert from "node:assert/strict";
import { test } from "node:test";
import { openEdition } from "../../../scripts/edition.ts";
import { LANGUAGES } from "../language.ts";
import { textOf } from "../letters.ts";
import { currentEdition } from "../lexicon.ts";
import { TICKS_PER_SECOND } from "../rules.ts";
import { createSetup, Session } from "../session.ts";
import { DIFFICULTIES } from "../settings.ts";
import { startSession } from "../testing.ts";
import { dealUntil } from "./dealer.ts";
import { BLANK } from "./drops.ts";
import { FLOOD_LINE, ICE_TICKS, sinkingAge, waterPercent } from "./flood.ts";
import { OPENING_TICKS } from "./levels.ts";
import { STORM } from "./rules.ts";
import { BATCH_TICKS } from "./spec.ts";
import { actionForKey } from "./word.ts";

const MINUTE = 60 * TICKS_PER_SECOND;

function wait(session, ticks) {
  for (let tick = 0; tick < ticks; tick++) session.tick();
}

function startStorm(settings, seed = 1) {
  const session = startSession(STORM, seed, settings);
  wait(session, OPENING_TICKS);
  session.state.flood.water = 0.8 * FLOOD_LINE;
  return session;
}

/** Puts only `letters` in the sky. `kinds` makes some of them special, by their place. */
function setSky({ state }, letters, kinds = {}) {
  state.falling = [...letters].map((letter, column) => (
    {
      id: 9000 + column,
      letter,
      column,
      bornAt: state.clock,
      kind: letter === BLANK ? "blank" : kinds[column],
    }
  ));
}

/** Types `word` from a sky of `letters`, and gives the event that answers it. */
function play(session, word, { letters = word, kinds } = {}) {
  setSky(session, letters, kinds);
  for (const letter of word) {
    assert.ok(session.act(actionForKey(session.state, letter, session.context.lexicon.language)));
  }
  session.events.take();
  session.act("submit");
  return session.events.take()[0];
}

test("a word scores value times length, from three letters, and once in a run", () => {
  const session = startStorm();
  assert.deepEqual([play(session, "fork").points, play(session, "was").points], [44, 18]);
  assert.equal(play(session, "qi").refusal, "too-short");
  assert.equal(play(session, "fork").refusal, "already-played");
  assert.equal(session.outcome.score, 62);
});

test("each further letter pushes the water down by more", () => {
  const pushes = ["rat", "rate", "rates", "stream", "streams", "rainstorm"].map((word) => {
    const session = startStorm();
    play(session, word);
    return 80 - waterPercent(session.state.flood);
  });
  assert.deepEqual(pushes, [3, 5, 8, 12, 17, 30]);
});

test("long words build a multiplier up to four, which short ones use and keep", () => {
  const session = startStorm();
  const points = ["rates", "stare", "rat", "tears", "stone", "notes"]
    .map((word) => play(session, word).points);
  assert.deepEqual(points, [25, 50, 27, 75, 100, 100]);
});

test("a refusal ends the multiplier, and so does a long silence", () => {
  const session = startStorm();
  const { flood } = session.state;
  play(session, "rates");
  play(session, "zxq");
  assert.equal(flood.multiplier, 1);
  play(session, "stare");
  wait(session, flood.tuning.silenceSeconds * TICKS_PER_SECOND - 1);
  assert.equal(flood.multiplier, 2);
  session.tick();
  assert.equal(flood.multiplier, 1);
});

test("gold doubles its word, and ice holds the river still for a while", () => {
  const session = startStorm();
  assert.equal(play(session, "fork", { kinds: { 1: "gold" } }).points, 88);
  play(session, "was", { kinds: { 0: "ice" } });
  const { water } = session.state.flood;
  wait(session, ICE_TICKS);
  assert.equal(session.state.flood.water, water);
  session.tick();
  assert.ok(session.state.flood.water > water);
});

test("a blank is the letter typed, and a blank again when it is put back", () => {
  const session = startStorm();
  assert.partialDeepStrictEqual(play(session, "cut", { letters: "c?t" }), {
    word: "cut",
    points: 15,
  });
  setSky(session, "?");
  session.act(actionForKey(session.state, "z", session.context.lexicon.language));
  session.act("undo");
  assert.equal(textOf(session.state.falling), BLANK);
  assert.equal(session.act(-100), false);
});

test("a blank that is tapped makes the best word not yet played, one blank to a word", () => {
  const session = startStorm();
  assert.deepEqual([play(session, "fo?").word, play(session, "fo?").word], ["fox", "fog"]);
  setSky(session, "??");
  assert.deepEqual([session.act(9000), session.act(9001)], [true, false]);
});

test("a repeat that is spelled with a tapped blank is refused as a repeat", () => {
  const session = startStorm();
  play(session, "saucy");
  assert.partialDeepStrictEqual(play(session, "s?ucy"), {
    word: "saucy",
    refusal: "already-played",
  });
});

test("the river rises faster and faster, takes tiles sooner, and ends the run at the line", () => {
  const session = startSession(STORM, 1);
  const { state, state: { flood } } = session;
  wait(session, OPENING_TICKS);
  const looks = [0, 1, 2].map(() => {
    wait(session, 20 * TICKS_PER_SECOND);
    assert.ok(state.falling.every(({ bornAt }) => state.clock - bornAt < sinkingAge(state)));
    return { water: flood.water, age: sinkingAge(state) };
  });
  assert.ok(looks[2].water - looks[1].water > looks[1].water - looks[0].water);
  assert.ok(looks[0].age > looks[2].age && looks[2].age > state.round.plan.fallTicks);

  wait(session, MINUTE);
  assert.deepEqual([state.phase, waterPercent(flood)], ["scoreboard", 100]);
  assert.deepEqual([session.act("again"), session.act("continue"), session.pace], [
    false,
    true,
    "over",
  ]);
});

test("even a river that is kept down ends the run within 25 minutes", () => {
  const session = startSession(STORM, 1, { difficulty: "easy" });
  while (session.pace === "running") {
    session.state.flood.water = 0;
    session.tick();
    session.events.take();
  }
  assert.ok(session.ticks > 20 * MINUTE && session.ticks <= 25 * MINUTE);
});

test("in Calm the river rises only when more letters are asked for", () => {
  const session = startSession(STORM, 1, { calm: true });
  const { flood } = session.state;
  const { water } = flood;
  wait(session, MINUTE);
  assert.equal(flood.water, water);
  session.events.take();
  session.act("advance");
  assert.ok(flood.water > water);
  assert.equal(session.events.take().at(-1).waterPercent, waterPercent(flood));
});

test("the letters depend on the seed alone", () => {
  const [idle, busy] = [startStorm({}, 5), startStorm({}, 5)];
  for (let second = 0; second < 100; second++) {
    idle.state.flood.water = 0.9 * FLOOD_LINE;
    busy.state.flood.water = 0;
    for (const { id } of busy.state.falling) busy.act(id);
    busy.act("submit");
    for (const session of [idle, busy]) wait(session, TICKS_PER_SECOND);
  }
  assert.ok(idle.state.round.sky.drops.at(-1).bornAt > MINUTE);
  assert.deepEqual(busy.state.round.sky.drops, idle.state.round.sky.drops);
});

for (const { code: language } of LANGUAGES) {
  test(`in ${language}, every tile fits a common word while it is up, and some are special`, async () => {
    const edition = await openEdition(currentEdition(language));
    for (const [seed, difficulty] of DIFFICULTIES.entries()) {
      const setup = createSetup(STORM, seed, { language, difficulty });
      const { state: { round: { plan, sky } }, context } = new Session(setup, edition);
      dealUntil(sky, plan, 5 * MINUTE, context);
      const batches = Map.groupBy(sky.drops, ({ bornAt }) => bornAt);
      assert.ok(batches.size > 0.98 * 5 * MINUTE / BATCH_TICKS);
      for (const [now, batch] of batches) {
        const up = sky.drops.filter(({ bornAt }) => bornAt <= now && now - bornAt < plan.fallTicks);
        const words = context.lexicon.common.wordsFrom(textOf(up)).filter(({ length }) =>
          length >= 3
        ).join();
        for (const { letter } of batch) assert.ok(letter === BLANK || words.includes(letter));
      }
      const kinds = new Set(sky.drops.flatMap(({ kind }) => kind ?? []));
      assert.deepEqual([...kinds].sort(), ["blank", "gold", "ice"]);
    }
  });
}

test("an own list's words fall whole", () => {
  const { sky, plan } = startSession(STORM, 1, { ownWords: ["zorblat"] }).state.round;
  const [{ from, word }] = sky.listWords;
  const up = textOf(
    sky.drops.filter(({ bornAt }) => bornAt >= from && bornAt < from + plan.fallTicks),
  );
  assert.ok([...word].every((letter) => up.includes(letter) || up.includes(BLANK)));
});
