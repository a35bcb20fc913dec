import assert from "node:assert/strict";
import { test } from "node:test";
import { Playback } from "../../../rules/playback.ts";
import { RAIN } from "../../../rules/rain/rules.ts";
import { tileForLetter } from "../../../rules/rain/state.ts";
import { createRandom } from "../../../rules/random.ts";
import { edition, startSession } from "../../../rules/testing.ts";
import { MODELS } from "../../models.ts";
import { isOver, openRound, playOn } from "../lone_round.ts";
import { rainPlayer } from "../model_player.ts";
import { chancesIn } from "./chances.ts";
import { pickMisses } from "./misses.ts";
import { Study } from "./mod.ts";

/** Plays to the next scoreboard, with a study that takes a step on each tick. */
function playLevel(session, player) {
  const study = new Study(session);
  while (session.state.phase !== "scoreboard") {
    for (const action of player(session)) session.act(action);
    session.tick();
    study.step();
  }
  session.events.take();
  return study.finish();
}

/** Takes up the whole run at the miss, and types it at three keys a second. */
function playMiss(recording, miss) {
  const playback = new Playback(recording, edition);
  playback.advanceTo(miss.tick);
  const { session, session: { state } } = playback;
  const press = (action) => {
    session.act(action);
    for (let tick = 0; tick < 20; tick++) session.tick();
  };
  assert.equal(state.clock, miss.clock);
  const lit = miss.tiles.map((id) => state.falling.find((tile) => tile.id === id)?.letter);
  assert.equal(lit.join(""), miss.word);
  while (state.word.length > 0) press("undo");
  for (const letter of miss.word) press(tileForLetter(state, letter).id);
  press("submit");
  return state.round.words.at(-1);
}

/** Holds one tile for the whole level, so that every word needs an undo first. */
const hoarder = ({ state }) => state.falling[0] && !state.word[0] ? [state.falling[0].id] : [];

const ALL_SETTINGS = ["easy", "normal", "hard"]
  .flatMap((difficulty) => [{ difficulty }, { difficulty, calm: true }]);

for (const settings of ALL_SETTINGS) {
  test(`every missed word scores when it is played: ${JSON.stringify(settings)}`, () => {
    let checked = 0;
    for (let seed = 1; seed <= 4; seed++) {
      const session = startSession(RAIN, seed, settings);
      const player = rainPlayer(seed % 2 ? MODELS.casual : MODELS.expert, createRandom(seed));
      for (const onward of ["again", "continue", "continue"]) {
        const hindsight = playLevel(session, player);
        assert.deepEqual(new Study(session).finish(), hindsight, "the same after a reload");
        for (const miss of hindsight.misses) {
          const { word, points, tiles } = playMiss(session.recording, miss);
          assert.deepEqual([word, points, tiles], [miss.word, miss.points, miss.tiles]);
          assert.ok(
            edition.words.tier(settings.difficulty === "easy" ? "children" : "common").has(word),
          );
          assert.ok(points > (miss.instead?.points ?? 0));
          checked++;
        }
        if (!session.act(onward) || session.pace === "over") break;
      }
    }
    assert.ok(checked >= 15, `only ${checked} words were checked`);
  });
}

test("a word left in the tray is cleared first, and costs its time", () => {
  const session = startSession(RAIN, 3);
  const { misses } = playLevel(session, hoarder);
  assert.equal(misses.length, 4);
  for (const miss of misses) assert.equal(playMiss(session.recording, miss).word, miss.word);
});

test("a study leaves the run as it is, and cannot be finished early", () => {
  const [studied, plain] = [startSession(RAIN, 2), startSession(RAIN, 2)];
  assert.throws(() => new Study(studied).finish(), /still being played/);
  playLevel(studied, () => []);
  while (plain.state.phase !== "scoreboard") plain.tick();
  assert.deepEqual(studied.state, plain.state);
});

/** The words offered from a sky of just these letters, `age` ticks after they appeared. */
function offered(letters, settings = {}, age = 0) {
  const { state, context } = startSession(RAIN, 1, settings);
  const lone = openRound({ ...state.round, sky: { drops: [], listWords: [] } }, context);
  const falling = [...letters].map((letter, id) => ({ id, letter, column: id, bornAt: 0 }));
  Object.assign(lone.state, { phase: "playing", clock: age, falling });
  return chancesIn(lone, 0).map(({ word }) => word);
}

test("a word of exactly the least length is offered, and a shorter one is not", () => {
  assert.deepEqual(offered("quiz", { difficulty: "hard" }), ["quiz"]);
  assert.deepEqual(offered("fox", { difficulty: "hard" }), []);
  assert.deepEqual(offered("ox"), ["ox"]);
});

test("a word whose last tile would sink before its key is not offered", () => {
  assert.ok(offered("quiz", {}, 239).includes("quiz"));
  assert.ok(!offered("quiz", {}, 240).includes("quiz"));
});

test("a rude word is never offered, even from the player's own list", () => {
  assert.ok(edition.words.has("shit"));
  for (const settings of [{}, { ownWords: ["shit"] }]) {
    const words = offered("shit", settings);
    assert.ok(words.includes("this") && !words.includes("shit"), words.join());
  }
  assert.equal(offered("qanat", { ownWords: ["qanat"] })[0], "qanat");
});

test("of words that are alike in stem, tiles or time, only the best is picked", () => {
  const chance = (word, points, second, tile) => ({
    word,
    points,
    clock: second * 60,
    tiles: [tile],
  });
  const round = {
    plan: { fallTicks: 300 },
    words: [
      { word: "art", points: 3, at: 24 * 60, tiles: [9] },
      { word: "jinx", points: 18, at: 56 * 60, tiles: [8] },
    ],
  };
  const misses = pickMisses([
    chance("played", 12, 5, 1),
    chance("replay", 11, 12, 2),
    chance("quartz", 24, 23, 3),
    chance("fuzz", 23, 25, 4),
    chance("quote", 14, 28, 3),
    chance("jinx", 18, 40, 5),
    chance("jumpy", 19, 54, 6),
  ], round);
  assert.deepEqual(misses.map(({ word, instead }) => [word, instead?.word]), [
    ["played", undefined],
    ["quartz", "art"],
  ]);
});

test("a level of a room's nonstop run, played apart, stops at its own end", () => {
  for (const nonstop of [1, 3]) {
    const { state: { round }, context } = startSession(RAIN, 1, { nonstop });
    const lone = openRound(round, context);
    playOn(lone, () => [], round.plan.ticks + 10);
    assert.deepEqual([isOver(lone), lone.state.round.plan.level], [true, 1]);
  }
});
