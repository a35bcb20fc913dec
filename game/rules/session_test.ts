import assert from "node:assert/strict";
import { test } from "node:test";
import * as v from "valibot";
import { EventQueue } from "./event_queue.ts";
import { IllegalRunError, Playback, replay } from "./playback.ts";
import { bestWord } from "./rules.ts";
import { SHARED_SETTINGS } from "./settings.ts";
import { edition, startSession } from "./testing.ts";

/** A whole game: a count that rises while it runs. */
const COUNTER = {
  game: "counter",
  version: 1,
  settings: v.strictObject(SHARED_SETTINGS),
  commands: ["running", "waiting", "over"],
  allowsRanking: () => true,
  start: () => ({ pace: "running", count: 0 }),
  act(state, pace, { emit }) {
    if (pace === state.pace) return false;
    state.pace = pace;
    emit({ type: pace });
    return true;
  },
  tick: (state) => void state.count++,
  pace: (state) => state.pace,
  outcome: (state) => ({ score: state.count, words: [], rankable: true }),
};

function played() {
  const session = startSession(COUNTER, 1);
  for (
    const [ticks, action] of [[5, "running"], [0, "waiting"], [500, "running"], [2, "over"], [
      9,
      "running",
    ]]
  ) {
    for (let tick = 0; tick < ticks; tick++) session.tick();
    session.act(action);
  }
  return session;
}

test("a session records allowed actions, counts one second of a wait, and stops at the end", () => {
  const { recording, outcome } = played();
  assert.deepEqual(recording.moves, [
    { tick: 5, action: "waiting" },
    { tick: 65, action: "running" },
    { tick: 67, action: "over" },
  ]);
  assert.deepEqual([recording.ticks, outcome.score], [67, 7]);
});

test("a playback can stop anywhere, and ends as the session did", () => {
  const session = played();
  const playback = new Playback(session.recording, edition);
  playback.advanceTo(5);
  assert.deepEqual([playback.session.state, playback.isFinished], [
    { pace: "waiting", count: 5 },
    false,
  ]);
  playback.advanceTo(Infinity);
  assert.deepEqual([playback.session.recording, playback.isFinished], [session.recording, true]);
});

for (
  const [fault, change] of [
    ["an action that is not allowed", { moves: [{ tick: 1, action: "running" }] }],
    ["time after the end", { ticks: 68 }],
    ["an action after the last tick", { ticks: 66 }],
    ["actions out of order", {
      moves: [{ tick: 5, action: "waiting" }, { tick: 4, action: "over" }],
      ticks: 6,
    }],
  ]
) {
  test(`a recording with ${fault} is refused`, () => {
    assert.throws(() => replay({ ...played().recording, ...change }, edition), IllegalRunError);
  });
}

test("events wait for a flush, and reach each listener in order until it stops", () => {
  const queue = new EventQueue();
  const heard = [];
  const stop = queue.listen((event) => heard.push(`a${event}`));
  queue.listen((event) => heard.push(`b${event}`));
  queue.push(1);
  queue.push(2);
  assert.deepEqual(heard, []);
  queue.flush();
  stop();
  queue.push(3);
  queue.flush();
  assert.deepEqual(heard, ["a1", "b1", "a2", "b2", "b3"]);
});

test("the best word is the first with the most points", () => {
  const words = [{ word: "at", points: 2 }, { word: "cat", points: 5 }, { word: "act", points: 5 }];
  assert.equal(bestWord(words).word, "cat");
  assert.equal(bestWord([]), undefined);
});
