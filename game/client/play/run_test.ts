import assert from "node:assert/strict";
import { test } from "node:test";
import { MODELS, playOut } from "../../players/models.ts";
import { rainPlayer } from "../../players/rain/model_player.ts";
import { RAIN } from "../../rules/rain/rules.ts";
import { createRandom } from "../../rules/random.ts";
import { startSession } from "../../rules/testing.ts";
import { Run } from "./run.ts";

function startRun(options = {}) {
  const clock = { now: 0 };
  return { clock, run: new Run(startSession(RAIN, 4), { now: () => clock.now, ...options }) };
}

const model = playOut(startSession(RAIN, 4), rainPlayer(MODELS.expert, createRandom(1)), 3000);

for (const [hertz, stallMs] of [[30, 0], [60, 0], [144, 0], [60, 2000]]) {
  test(`timed keys give the same run at ${hertz} Hz with a stall of ${stallMs} ms`, () => {
    const { clock, run } = startRun();
    // The game stands still in a stall, so the keys keep their times after it.
    run.catchUp();
    clock.now += stallMs;
    run.catchUp();
    const start = clock.now - run.session.ticks * 1000 / 60;
    let frame = clock.now;
    for (const { tick, action } of model.recording.moves) {
      const keyTime = start + (tick + 0.5) * 1000 / 60;
      for (; frame < keyTime; frame += 1000 / hertz) {
        clock.now = frame;
        run.catchUp();
      }
      clock.now = keyTime;
      run.act(action);
    }
    assert.ok(model.outcome.score > 50);
    assert.deepEqual(run.session.recording.moves, model.recording.moves);
    assert.equal(run.session.outcome.score, model.outcome.score);
  });
}

test("a stall of two seconds lets at most a quarter of one pass", () => {
  const { clock, run } = startRun();
  clock.now = 2000;
  run.catchUp();
  assert.ok(run.session.ticks >= 14 && run.session.ticks <= 15);
});

test("a paused run takes no time and no action", () => {
  const { clock, run } = startRun();
  for (; clock.now < 5000; clock.now += 100) run.catchUp();
  run.setPaused(true);
  const { ticks } = run.session;
  clock.now += 200;
  assert.equal(run.act(0), false);
  run.setPaused(false);
  assert.equal(run.act(0), true);
  assert.equal(run.session.ticks, ticks);
});

test("a watched run plays itself at its speed, and takes no action", () => {
  let steps = 0;
  const { clock, run } = startRun({ autoplay: () => steps++ });
  run.speed = 8;
  clock.now = 101;
  run.catchUp();
  assert.deepEqual([steps, run.takesInput], [48, false]);
});

test("a run on a shared clock keeps to it through a late start, a long gap and a pause", () => {
  let ticks = 500.5;
  const { run } = startRun({ sharedClock: () => ticks });
  run.catchUp();
  assert.equal(run.session.ticks, 500);
  run.setPaused(true);
  ticks = 2000;
  run.catchUp();
  assert.equal(run.session.ticks, 2000);
});
