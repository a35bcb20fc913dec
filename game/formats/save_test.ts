import assert from "node:assert/strict";
import { test } from "node:test";
import * as v from "valibot";
import { emptySave, makeSave, parseSave } from "./save.ts";
import { PREFERENCES } from "./saves/preferences.ts";
import { BOARD_SIZE, entriesOn, SCORES, withEntry } from "./saves/scores.ts";

const FIRST = { name: "pets", schema: v.optional(v.string(), "none") };
const THIRD = {
  name: "pets",
  schema: v.optional(v.array(v.string()), []),
  migrations: [(pet) => `${pet}s`, (pets) => [pets]],
};

test("a save opens as it was made, and there is an empty one to start from", () => {
  assert.equal(parseSave(FIRST, makeSave(FIRST, "cat")), "cat");
  assert.deepEqual(parseSave(THIRD, makeSave(THIRD, ["cat"])), ["cat"]);
  assert.equal(emptySave(FIRST), "none");
});

test("an old save goes through each later migration", () => {
  assert.deepEqual(parseSave(THIRD, makeSave(FIRST, "cat")), ["cats"]);
  assert.deepEqual(parseSave(THIRD, '{"version":2,"data":"dogs"}'), ["dogs"]);
});

test("a cut, wrong or newer save is refused with its cause", () => {
  assert.throws(() => parseSave(FIRST, makeSave(FIRST, "cat").slice(0, -1)), {
    problem: "damaged",
  });
  assert.throws(() => parseSave(FIRST, makeSave(FIRST, 7)), { problem: "damaged" });
  assert.throws(() => parseSave(FIRST, makeSave(THIRD, [])), { problem: "newer" });
});

const entry = (id, score, at, board = "normal") => ({ id, game: "rain", board, score, at });

test("on a board an equal score ranks below the older one", () => {
  const entries = [
    entry("new", 5, 3),
    entry("old", 5, 1),
    entry("best", 9, 2),
    entry("other", 99, 0, "easy"),
  ];
  assert.deepEqual(entriesOn(entries, "rain", "normal").map(({ id }) => id), [
    "best",
    "old",
    "new",
  ]);
});

test("a full board drops its worst entry, but never the one just made", () => {
  const full = Array.from({ length: BOARD_SIZE }, (_, index) => entry(index, 10 + index, index));
  const withLow = withEntry(full, entry("low", 1, 500));
  assert.equal(entriesOn(withLow, "rain", "normal").at(-1).id, "low");
  const ids = entriesOn(withEntry(withLow, entry("high", 999, 501)), "rain", "normal").map((
    { id },
  ) => id);
  assert.deepEqual([ids.length, ids[0], ids.at(-1)], [BOARD_SIZE, "high", 1]);
});

test("a field that a later release added is still there after this one has saved", () => {
  const entry = { id: "a", game: "rain", board: "easy", name: "", score: 1, bestWord: "", at: 1 };
  const later = JSON.stringify({ version: 1, data: [{ ...entry, medal: { metal: "gold" } }] });
  const saved = makeSave(SCORES, withEntry(parseSave(SCORES, later), { ...entry, id: "b" }));
  assert.deepEqual(JSON.parse(saved).data[0].medal, { metal: "gold" });

  const options =
    '{"version":1,"data":{"theme":"dawn","steering":{"left":"a","right":"d","up":"w"}}}';
  const { theme, steering, music } = parseSave(PREFERENCES, options);
  assert.deepEqual([theme, steering.up, music], ["dawn", "w", 0.7]);
});
