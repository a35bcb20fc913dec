import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { DIFFICULTIES } from "../settings.ts";
import { startSession } from "../testing.ts";
import { levelAt } from "./curve.ts";
import { ITEMS } from "./items.ts";
import { FALLDOWN, SPELLDOWN } from "./rules.ts";
import { COMMANDS, nextRowOf, steer } from "./state.ts";
import { run, stage } from "./testing.ts";

/** Whether a cell is part of a row, worked out apart from the rules' own tests. */
function isBlock({ rows }, x, y) {
  const row = rows.find((row) => y === row.y || y === row.y + 1);
  if (!row) return false;
  const gap = row.gaps.find((gap) => x >= gap.x && x < gap.x + 4);
  return !gap || (row.item?.kind === "shutter" && row.item.armed && row.item.x === gap.x);
}

/** Lets one tick pass, checks it, and gives its events. */
function checkedTick(session) {
  const { state } = session;
  const ball = { ...state.ball };
  const rows = state.rows.map((row) => ({ row, y: row.y }));
  const { score } = state;
  const events = run(session, 1);
  const { x, y } = state.ball;

  assert.ok(rows.every(({ row, y }) => Math.abs(row.y - y) <= 1), "a row jumped");
  const points = events.reduce((sum, event) => sum + (event.points ?? 0), 0);
  assert.equal(state.score, score + points);
  if (events.some(({ type }) => type === "life-lost")) return events;

  assert.ok(Math.abs(x - ball.x) <= 1 && Math.abs(y - ball.y) <= 1, "the ball jumped");
  assert.ok(x >= 0 && x <= 62 && y >= 0 && y <= 62, "the ball left the field");
  for (const [dx, dy] of [[0, 0], [1, 0], [0, 1], [1, 1]]) {
    assert.ok(!isBlock(state, x + dx, y + dy), "the ball is in a block");
  }
  const crossed = rows.filter(({ row, y: rowY }) => (ball.y >= rowY + 2) !== (y >= row.y + 2));
  const scored = events.filter(({ type }) => type === "gap-passed");
  assert.deepEqual(scored.map(({ row }) => row), crossed.map(({ row }) => row.id));
  return events;
}

/** `seek` makes for a gap, so that random play gets far enough to meet everything. */
const move = fc.tuple(
  fc.oneof(fc.constantFrom(...COMMANDS), fc.constant("seek"), fc.constant("seek")),
  fc.integer({ min: 1, max: 50 }),
);

for (const rules of [FALLDOWN, SPELLDOWN]) {
  test(`in random ${rules.game} nothing jumps or overlaps, and each gap scores once`, async () => {
    const met = new Set();
    const play = (seed, difficulty, score, moves) => {
      const session = startSession(rules, seed, { difficulty });
      const { state } = session;
      Object.assign(state, { score, level: levelAt(score), kindsSeen: ITEMS.length, lives: 9 });
      const passed = new Set();
      for (const [command, ticks] of moves) {
        for (let tick = 0; tick < ticks && session.pace !== "over"; tick++) {
          const way = Math.sign(nextRowOf(state).gaps[0].x + 1 - state.ball.x);
          session.act(command === "seek" ? steer(way) : command);
          for (const event of session.events.take()) met.add(event.type);
          for (const event of checkedTick(session)) {
            met.add(event.kind ?? event.type);
            if (event.type !== "gap-passed") continue;
            assert.ok(!passed.has(event.row), "a gap scored twice");
            passed.add(event.row);
          }
        }
      }
    };
    await fc.assert(
      fc.property(
        fc.nat(),
        fc.constantFrom(...DIFFICULTIES),
        fc.integer({ min: 0, max: 3000 }),
        fc.array(move, { minLength: 60, maxLength: 100 }),
        play,
      ),
      { seed: 1, numRuns: 80 },
    );
    const expected = [...ITEMS.map(({ kind }) => kind), "drilled", "life-lost", "shield-broke"];
    if (rules === SPELLDOWN) expected.push("word-banked", "dead-end");
    assert.deepEqual(expected.filter((name) => !met.has(name)), []);
  });
}

test("a gap scores once whichever tick the row rises on, and whatever the ball does then", () => {
  for (let rowWait = 0; rowWait <= 60; rowWait += 10) {
    for (const [ballX, command] of [[18, "right"], [19, "right"], [21, "release"], [23, "left"]]) {
      const session = stage(FALLDOWN, { ballX, gaps: [20] });
      session.state.rowWait = rowWait;
      session.act(command);
      for (let tick = 0; tick < 20; tick++) checkedTick(session);
      assert.equal(session.state.score, 10);
    }
  }
});
