import assert from "node:assert/strict";
import { test } from "node:test";
import { replay } from "../playback.ts";
import { edition, startSession } from "../testing.ts";
import { WAITING_LINE } from "./motion.ts";
import { COUNTDOWN_TICKS, FALLDOWN, RESPAWN_TICKS, SPELLDOWN } from "./rules.ts";
import { FLOOR } from "./state.ts";
import { run, runUntil, stage } from "./testing.ts";

test("nothing moves during the countdown, which counts 3, 2, 1, go", () => {
  const session = startSession(FALLDOWN, 1);
  const before = structuredClone(session.state);
  session.act("left");
  const events = run(session, COUNTDOWN_TICKS);
  assert.deepEqual(events.map((event) => event.seconds ?? event.type), [3, 2, 1, "go"]);
  assert.deepEqual([session.state.ball, session.state.rows], [before.ball, before.rows]);
  run(session, 1);
  assert.equal(session.state.ball.x, before.ball.x - 1);
});

test("only a change of direction is an action", () => {
  const session = startSession(FALLDOWN, 1);
  const actions = ["release", "left", "left", "right", "release", "bank", 3, "jump", "toString"];
  const accepted = actions.filter((action) => session.act(action));
  assert.deepEqual(accepted, ["left", "right", "release"]);
});

test("the ball rolls a cell every two ticks, and stops at the walls", () => {
  const session = stage(FALLDOWN, { ballX: 10, gaps: [50] });
  session.act("left");
  run(session, 8);
  assert.equal(session.state.ball.x, 6);
  run(session, 30);
  assert.equal(session.state.ball.x, 0);
});

test("a gap catches a rolling ball, and scores 10", () => {
  const session = stage(FALLDOWN, { ballX: 10, gaps: [20] });
  session.act("right");
  const passed = runUntil(session, "gap-passed").at(-1);
  assert.deepEqual([passed.row, passed.points, session.state.score], [0, 10, 10]);
  assert.ok(passed.x >= 20 && passed.x <= 22);
});

test("every 100 points is a level", () => {
  const session = stage(FALLDOWN, { ballX: 21, gaps: [20] });
  session.state.score = 90;
  assert.deepEqual(runUntil(session, "level-up").at(-1), { type: "level-up", level: 2 });
});

test("the floor is safe, and rows hurry up to a ball that waits on it", () => {
  const session = stage(FALLDOWN, { ballX: 10, gaps: [50] });
  for (const row of session.state.rows) row.y += 70;
  run(session, 70);
  assert.equal(session.state.ball.y, FLOOR);
  run(session, 30);
  assert.equal(session.state.ball.y, WAITING_LINE - 3);
  assert.equal(session.state.lives, 3);
});

test("being pushed past the top costs a life, and the next ball has room", () => {
  const session = stage(FALLDOWN, { ballX: 10, gaps: [50] });
  const lost = runUntil(session, "life-lost").find(({ type }) => type === "life-lost");
  assert.deepEqual([lost.cause, lost.y, lost.lives], ["ceiling", -1, 2]);
  assert.ok(session.state.rows.every((row) => row.y >= 36));
  assert.deepEqual(run(session, RESPAWN_TICKS), [{ type: "respawned" }]);
  assert.equal(session.state.score, 0);
});

for (const rules of [FALLDOWN, SPELLDOWN]) {
  test(`${rules.game} ends with the third life, and replays to the same state`, () => {
    const session = startSession(rules, 7);
    for (let turn = 0; session.pace !== "over"; turn++) {
      session.act(["left", "bank", "right", "release"][turn % 4]);
      for (let tick = 0; tick < 37; tick++) session.tick();
    }
    const types = session.events.take().map(({ type }) => type);
    assert.equal(types.filter((type) => type === "life-lost").length, 3);
    assert.equal(types.at(-1), "game-over");
    assert.deepEqual(replay(session.recording, edition).state, session.state);
  });
}
