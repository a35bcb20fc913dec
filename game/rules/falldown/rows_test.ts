import assert from "node:assert/strict";
import { test } from "node:test";
import { startSession } from "../testing.ts";
import { speedAt, TENTHS } from "./curve.ts";
import { entryLevel, ITEMS } from "./items.ts";
import { layRows, ticksBetween } from "./rows.ts";
import { FALLDOWN, SPELLDOWN } from "./rules.ts";
import { FIELD, GAP, ITEM } from "./state.ts";

/** The first 200 rows, each with the level that it was laid at and the room above it. */
function lay(rules, seed, levelOfRow) {
  const { state, context } = startSession(rules, seed);
  const laid = [];
  while (laid.length < 200) {
    const above = state.rows.at(-1);
    state.level = levelOfRow(above.id);
    for (const row of state.rows) row.y--;
    layRows(state, context);
    const row = state.rows.at(-1);
    if (row !== above) laid.push({ row, above, level: state.level, room: row.y - above.y });
  }
  return laid;
}

const steadily = (id) => 1 + Math.floor(id / 10);
const quickly = (id) => 1 + Math.floor(id / 3);
const SEEDS = [1, 2, 3, 4, 5];

for (const rules of [FALLDOWN, SPELLDOWN]) {
  test(`${rules.game}'s gaps depend on the seed, and not on the play`, () => {
    const gaps = (seed, pace) => lay(rules, seed, pace).map(({ row }) => row.gaps);
    assert.deepEqual(gaps(1, steadily), gaps(1, quickly));
    assert.notDeepEqual(gaps(1, steadily), gaps(2, steadily));
  });

  test(`${rules.game}'s next gap is always in reach, however early the levels come`, () => {
    for (const { row, above, level, room } of SEEDS.flatMap((seed) => lay(rules, seed, quickly))) {
      const { rowDelay } = speedAt(rules.game, "normal", level);
      assert.ok(ticksBetween(above.gaps, row.gaps) <= room * rowDelay / TENTHS);
      assert.ok(row.gaps.every(({ x }) => x > 0 && x + GAP < FIELD));
    }
  });

  test(`in ${rules.game} each kind of item enters at a level of its own`, () => {
    for (const seed of SEEDS) {
      const laid = lay(rules, seed, steadily);
      for (const { kind } of ITEMS) {
        assert.equal(laid.find(({ row }) => row.item?.kind === kind).level, entryLevel(kind), kind);
      }
    }
  });

  test(`in ${rules.game} nothing harmful lies where the ball drops in`, () => {
    const harmful = SEEDS.flatMap((seed) => lay(rules, seed, quickly))
      .filter(({ row }) => ["rush", "reverse", "glue", "spikes"].includes(row.item?.kind));
    assert.ok(harmful.length > 50);
    for (const { row: { item, gaps }, above } of harmful) {
      assert.ok([...above.gaps, ...gaps].every(({ x }) => item.x + ITEM <= x || item.x >= x + GAP));
    }
  });
}

test("Spelldown's rows have two or three gaps", () => {
  const counts = new Set(lay(SPELLDOWN, 1, steadily).map(({ row }) => row.gaps.length));
  assert.deepEqual([...counts].sort(), [2, 3]);
});
