import assert from "node:assert/strict";
import { test } from "node:test";
import { EFFECT_TICKS, EFFECTS, MAX_LIVES, TRAP_TICKS } from "./items.ts";
import { FALLDOWN } from "./rules.ts";
import { nextRowOf } from "./state.ts";
import { itemAt, run, runUntil, stage } from "./testing.ts";

/** A run on the tick that the ball has rolled into an item, and is still held to the right. */
function take(kind) {
  const session = stage(FALLDOWN, { ballX: 10, gaps: [50], item: itemAt(kind, 14) });
  session.act("right");
  assert.equal(runUntil(session, "item-taken").at(-1).kind, kind);
  assert.equal(nextRowOf(session.state).item, null);
  return session;
}

/** How far the rows rise, and the ball rolls, in `ticks`. */
function travel(session, ticks) {
  const row = session.state.rows.at(-1);
  const [y, x] = [row.y, session.state.ball.x];
  run(session, ticks);
  return { rise: y - row.y, roll: session.state.ball.x - x };
}

const has = (events, type) => events.some((event) => event.type === type);

for (const kind of EFFECTS) {
  test(`${kind} runs out after its time`, () => {
    const session = take(kind);
    session.act("release");
    session.state.rowWait = Infinity;
    assert.ok(!has(run(session, EFFECT_TICKS[kind] - 1), "effect-ended"));
    assert.deepEqual(run(session, 1), [{ type: "effect-ended", kind }]);
  });
}

test("slow and rush change how fast the rows rise", () => {
  for (const [kind, delay] of [["slow", 8.4], ["double", 5.6], ["rush", 3.7]]) {
    assert.ok(Math.abs(travel(take(kind), 112).rise - 112 / delay) < 1, kind);
  }
});

test("glue slows the ball, and reverse turns it round", () => {
  const rolls = ["double", "glue", "reverse"].map((kind) => travel(take(kind), 18).roll);
  assert.deepEqual(rolls, [9, 3, -9]);
});

test("double doubles a gap's points", () => {
  const session = take("double");
  assert.equal(runUntil(session, "gap-passed").at(-1).points, 20);
  assert.equal(session.state.score, 20);
});

test("the drill spares the row it lay on, and goes through the next one alone", () => {
  const session = take("drill");
  session.state.rows[1].gaps = [{ x: 5, letter: "" }];
  assert.ok(!has(runUntil(session, "gap-passed"), "drilled"));
  session.act("release");
  assert.ok(has(runUntil(session, "gap-passed"), "drilled"));
  assert.deepEqual([session.state.score, session.state.effects.drill], [20, 0]);
});

test("an extra life is one more, up to a limit", () => {
  assert.equal(take("life").state.lives, 4);
  const session = stage(FALLDOWN, { ballX: 14, gaps: [50], item: itemAt("life", 14) });
  session.state.lives = MAX_LIVES;
  runUntil(session, "item-taken");
  assert.equal(session.state.lives, MAX_LIVES);
});

test("a shield is lost in place of a life, at the top or on spikes", () => {
  for (const item of [null, itemAt("spikes", 20, { armed: true })]) {
    const session = take("shield");
    nextRowOf(session.state).item = item;
    if (!item) session.act("release");
    const events = [...runUntil(session, "shield-broke"), ...run(session, 60)];
    assert.ok(!has(events, "life-lost"));
    assert.deepEqual([session.state.lives, session.state.effects.shield], [3, 0]);
  }
});

test("the ball can roll under a power-down that hovers", () => {
  const session = stage(FALLDOWN, { ballX: 10, gaps: [30], item: itemAt("rush", 14, { lift: 3 }) });
  session.act("right");
  assert.ok(!has(runUntil(session, "gap-passed"), "item-taken"));
});

test("spikes are harmless while they are in, and cost a life when they come out", () => {
  const session = stage(FALLDOWN, { ballX: 15, gaps: [50], item: itemAt("spikes", 14) });
  assert.deepEqual(run(session, TRAP_TICKS.harmless - 1), []);
  const [sprung, lost] = run(session, 1);
  assert.deepEqual([sprung.type, lost.cause, lost.lives], ["trap-sprung", "spikes", 2]);
});

test("a shut gap bears the ball until it opens again", () => {
  const item = itemAt("shutter", 20, { armed: true, wait: TRAP_TICKS.armed });
  const session = stage(FALLDOWN, { ballX: 21, gaps: [20], item });
  assert.deepEqual(run(session, TRAP_TICKS.armed - 1), []);
  assert.ok(has(run(session, 10), "gap-passed"));
});

test("a gap never closes on the ball", () => {
  const item = itemAt("shutter", 20, { wait: 2 });
  const session = stage(FALLDOWN, { ballX: 21, gaps: [20], item });
  runUntil(session, "gap-passed");
  assert.equal(item.armed, false);
  run(session, 1);
  assert.equal(item.armed, true);
});
