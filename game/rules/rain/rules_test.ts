import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { textOf } from "../letters.ts";
import { replay } from "../playback.ts";
import { edition, startSession } from "../testing.ts";
import { OPENING_TICKS, starsFor } from "./levels.ts";
import { RAIN } from "./rules.ts";
import { batchesLeft, roundScore, secondsLeft, tileForLetter } from "./state.ts";

function wait(session, ticks) {
  for (let tick = 0; tick < ticks; tick++) session.tick();
}

/** Replaces the sky of a level that is opening: one batch a string, then nothing. */
function setSky(session, ...batches) {
  const drops = batches
    .flatMap((batch, index) =>
      [...batch].map((letter, column) => ({ letter, column, bornAt: index * 48 }))
    )
    .map((drop, id) => ({ ...drop, id }));
  session.state.round = { ...session.state.round, sky: { drops, listWords: [] } };
  wait(session, OPENING_TICKS + (batches.length - 1) * 48);
  session.events.take();
  return session;
}

const under = (batches, settings = {}) => setSky(startSession(RAIN, 1, settings), ...batches);

function type(session, word) {
  for (const letter of word) assert.ok(session.act(tileForLetter(session.state, letter).id));
}

function play(session, word) {
  type(session, word);
  session.act("submit");
}

function finishLevel(session) {
  while (session.pace === "running") session.tick();
}

/** Plays a level that is opening, with `count` words of 11 points. */
function scoreElevens(session, count) {
  setSky(session, "za".repeat(count));
  for (let word = 0; word < count; word++) play(session, "za");
  finishLevel(session);
}

const typesOf = (session) => session.events.take().map((event) => event.type);

test("a level opens with its number, counts down three seconds, and lasts sixty", () => {
  const session = startSession(RAIN, 1);
  const heard = [];
  while (session.pace === "running") {
    for (const { type, seconds } of session.events.take()) {
      if (type !== "sank" && type !== "time-low") heard.push([session.ticks, type, seconds]);
    }
    session.tick();
  }
  assert.deepEqual(heard, [
    [0, "level-opened", undefined],
    [60, "countdown", 3],
    [120, "countdown", 2],
    [180, "countdown", 1],
    [240, "level-started", undefined],
  ]);
  assert.equal(session.ticks, 240 + 3600);
  assert.equal(secondsLeft(session.state), 0);
});

test("nothing can be done during the countdown", () => {
  const session = startSession(RAIN, 1);
  for (const action of [0, ...RAIN.commands]) assert.equal(session.act(action), false);
});

test("a word scores the sum of its letters, and again when it is repeated", () => {
  const session = under(["quiz", "quiz"]);
  play(session, "quiz");
  play(session, "quiz");
  assert.deepEqual(session.outcome.words, [{ word: "quiz", points: 22 }, {
    word: "quiz",
    points: 22,
  }]);
  assert.equal(typesOf(session).filter((type) => type === "target-met").length, 1);
  assert.equal(session.pace, "running", "the level runs on after its target");
});

test("a key takes the lowest tile with its letter, the leftmost on a tie", () => {
  const { state } = under(["bee", "eb"]);
  assert.deepEqual(tileForLetter(state, "e"), { id: 1, letter: "e", column: 1, bornAt: 0 });
  assert.equal(tileForLetter(state, "x"), undefined);
});

test("a tile falls for exactly five seconds on Normal", () => {
  const session = under(["a"]);
  wait(session, 299);
  assert.equal(textOf(session.state.falling), "a");
  wait(session, 1);
  assert.deepEqual(typesOf(session), ["sank"]);
  assert.equal(session.act(0), false);
});

test("a tile put back returns to its place, unless that is under water by now", () => {
  const session = under(["ab", "c"]);
  type(session, "ab");
  session.act("undo");
  assert.equal(textOf(session.state.falling), "bc");
  wait(session, 300 - 48);
  session.events.take();
  session.act("undo");
  assert.deepEqual(typesOf(session), ["sank"]);
  assert.equal(textOf(session.state.falling), "c");
  assert.equal(session.act("undo"), false);
});

for (
  const [settings, word, refusal, kept] of [
    [{}, "tca", "not-a-word", ""],
    [{}, "a", "too-short", ""],
    [{ difficulty: "hard" }, "cat", "too-short", ""],
    [{ difficulty: "easy" }, "tca", "not-a-word", "tca"],
    [{ family: true }, "shit", "not-a-word", ""],
  ]
) {
  test(`${word} is ${refusal} with ${JSON.stringify(settings)}, and "${kept}" is kept`, () => {
    const session = under([word], settings);
    play(session, word);
    assert.equal(session.events.take().at(-1).refusal, refusal);
    assert.deepEqual([textOf(session.state.word), session.state.falling, session.outcome.score], [
      kept,
      [],
      0,
    ]);
  });
}

for (
  const [settings, word, points] of [
    [{}, "at", 2],
    [{ difficulty: "hard" }, "cats", 6],
    [{}, "shit", 7],
    [{}, "internet", 8],
    [{}, "colour", 8],
    [{}, "color", 7],
    [{}, "green", 6],
    [{ ownWords: ["zorp"] }, "zorp", 15],
    [{ ownWords: ["zorp"] }, "cat", 5],
  ]
) {
  test(`${word} scores ${points} with ${JSON.stringify(settings)}`, () => {
    const session = under([word], settings);
    play(session, word);
    assert.equal(session.outcome.score, points);
  });
}

test("a second submit does nothing", () => {
  const session = under(["cat"]);
  play(session, "cat");
  assert.equal(session.act("submit"), false);
  assert.equal(session.outcome.score, 5);
});

test("a word takes no sixteenth tile", () => {
  const session = under(["aaaaaaaa", "aaaaaaaa"]);
  type(session, "a".repeat(15));
  assert.equal(session.act(15), false);
});

test("the word in progress is submitted before the target is checked", () => {
  const session = under(["jab"]);
  type(session, "jab");
  finishLevel(session);
  assert.deepEqual(session.events.take().at(-1), { type: "level-ended", passed: true, score: 12 });
});

test("exactly the target passes, and one point less does not", () => {
  for (const [word, passed] of [["jig", true], ["jet", true], ["ax", false]]) {
    const session = under([word]);
    play(session, word);
    finishLevel(session);
    assert.equal(session.events.take().at(-1).passed, passed, word);
  }
});

test("stars follow the target", () => {
  const cases = [
    [10, 9, 0],
    [10, 10, 1],
    [10, 19, 1],
    [10, 20, 2],
    [10, 29, 2],
    [10, 30, 3],
    [65, 74, 1],
    [65, 75, 2],
    [65, 84, 2],
    [65, 85, 3],
    [5, 10, 2],
    [5, 15, 3],
  ];
  for (const [target, score, stars] of cases) {
    assert.equal(starsFor(score, target), stars, `${score} of ${target}`);
  }
});

test("passing ten levels with Normal's targets is a victory", () => {
  const session = startSession(RAIN, 1);
  const targets = [];
  while (session.pace !== "over") {
    targets.push(session.state.round.plan.target);
    scoreElevens(session, 8);
    session.act("continue");
  }
  assert.deepEqual(targets, [10, 20, 30, 40, 50, 60, 65, 70, 75, 80]);
  assert.deepEqual(session.events.take().at(-1), { type: "run-ended", won: true });
  assert.equal(session.outcome.score, 880);
});

test("a missed target ends the run, whose total includes that level", () => {
  const session = startSession(RAIN, 1);
  scoreElevens(session, 1);
  session.act("continue");
  scoreElevens(session, 1);
  assert.equal(session.act("again"), false);
  session.act("continue");
  assert.deepEqual([session.pace, session.outcome.score], ["over", 22]);
  assert.deepEqual(session.events.take().at(-1), { type: "run-ended", won: false });
});

test("a level played again has new letters, and its better score counts", () => {
  const session = startSession(RAIN, 1);
  const first = textOf(session.state.round.sky.drops);
  const totals = [2, 0, 3, 1].map((words, attempt) => {
    if (attempt > 0) {
      assert.ok(session.act("again"));
      assert.notEqual(textOf(session.state.round.sky.drops), first);
    }
    scoreElevens(session, words);
    return session.outcome.score;
  });
  assert.deepEqual(totals, [22, 22, 33, 33]);
  assert.equal(session.outcome.rankable, true, "three levels may be played again");
  session.act("again");
  assert.equal(session.outcome.rankable, false);
});

test("Calm and own lists are unranked; family mode is not", () => {
  const rankable = (settings) => startSession(RAIN, 1, settings).outcome.rankable;
  assert.deepEqual([{ calm: true }, { ownWords: ["cat"] }, { family: true }].map(rankable), [
    false,
    false,
    true,
  ]);
});

test("in Calm the sky moves only when asked, and a level is a number of moves", () => {
  const session = startSession(RAIN, 1, { calm: true });
  const sky = textOf(session.state.falling);
  assert.ok(sky.length >= 7);
  wait(session, 1000);
  assert.equal(textOf(session.state.falling), sky);
  for (let left = batchesLeft(session.state); left > 0; left--) assert.ok(session.act("advance"));
  assert.equal(session.state.phase, "scoreboard");
  assert.equal(under(["cat"]).act("advance"), false);
});

test("every word of an own list falls whole within two levels, on any difficulty", () => {
  const ownWords = [
    "because",
    "friend",
    "necessary",
    "rhythm",
    "queue",
    "jazz",
    "characteristics",
    "people",
  ];
  for (const difficulty of ["easy", "normal", "hard"]) {
    const session = startSession(RAIN, 3, { ownWords, difficulty });
    const seen = new Set();
    for (let level = 1; level <= 2; level++) {
      while (session.pace === "running") {
        session.tick();
        for (const word of session.context.lexicon.own.wordsFrom(textOf(session.state.falling))) {
          seen.add(word);
        }
      }
      session.state.round.words.push({ word: "pass", points: 99, at: 0, tiles: [] });
      session.act("continue");
    }
    assert.deepEqual([...seen].sort(), ownWords.toSorted(), difficulty);
  }
});

test("under any play a tile is in one place, the sky is the seed's, and a replay agrees", async () => {
  const step = fc.tuple(
    fc.integer({ min: 0, max: 120 }),
    fc.oneof(fc.nat(12), fc.constantFrom("undo", "submit")),
  );
  await fc.assert(
    fc.property(fc.nat(), fc.array(step, { minLength: 40, maxLength: 90 }), (seed, steps) => {
      const session = startSession(RAIN, seed);
      const gone = [];
      for (const [ticks, action] of steps) {
        wait(session, ticks);
        if (session.pace !== "running") break;
        const { state } = session;
        session.act(typeof action === "number" ? state.falling[action]?.id ?? -1 : action);
        for (const event of session.events.take()) {
          gone.push(...event.type === "sank" ? [event.tile] : event.tiles ?? event.lost ?? []);
        }
        const everywhere = [...state.falling, ...state.word, ...gone].sort((a, b) =>
          a.bornAt - b.bornAt || a.column - b.column
        );
        assert.deepEqual(everywhere, state.round.sky.drops.slice(0, state.released));
      }
      assert.deepEqual(session.state.round.sky, startSession(RAIN, seed).state.round.sky);
      assert.deepEqual(replay(session.recording, edition).state, session.state);
      assert.equal(session.outcome.score, roundScore(session.state.round));
    }),
    { seed: 1, numRuns: 40 },
  );
});
