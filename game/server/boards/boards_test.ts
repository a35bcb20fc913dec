import assert from "node:assert/strict";
import { test } from "node:test";
import { boardOf } from "../../formats/api/scores.ts";
import { FALLDOWN } from "../../rules/falldown/rules.ts";
import { RAIN } from "../../rules/rain/rules.ts";
import { createRandom, nextUint32 } from "../../rules/random.ts";
import { Store } from "../storage/store.ts";
import { Boards } from "./boards.ts";
import { boardsOf } from "./keys.ts";
import { madeUpEntry, madeUpRecord, RAIN_BOARD, storeUncounted } from "./testing.ts";

async function boardsWith(scores) {
  const boards = new Boards(new Store(":memory:"));
  await boards.merge(scores.map((score, index) => madeUpRecord(index, score)));
  return Object.assign(boards, { [Symbol.dispose]: () => boards.store.close() });
}

test("higher scores come first, and an equal score ranks below the older one", async () => {
  using boards = await boardsWith([0, 50, 9, 50, 100, 0]);
  const leaders = await boards.leaders(RAIN_BOARD, 10);
  assert.deepEqual(leaders.map(({ name }) => name.at(-1)).join(""), "413205");
  const places = await Promise.all(leaders.map((entry) => boards.placeOf(RAIN_BOARD, entry)));
  assert.deepEqual(places, [1, 2, 3, 4, 5, 6]);
});

test("each rules version and language has boards of its own, and the first keeps its keys", async () => {
  using boards = await boardsWith([]);
  const settings = { difficulty: "normal", language: "en" };
  const kinds = [
    boardOf({ rules: RAIN, settings }),
    boardOf({ rules: { ...RAIN, version: 2 }, settings }),
    boardOf({ rules: RAIN, settings: { ...settings, language: "fr" } }),
    boardOf({ rules: { ...RAIN, version: 2 }, settings: { ...settings, language: "fr" } }),
  ];
  for (const [index, kind] of kinds.entries()) {
    await boards.enter({ ...madeUpRecord(index, 100 - index), ...kind });
  }
  for (const [index, kind] of kinds.entries()) {
    const leaders = await boards.leaders({ ...RAIN_BOARD, ...kind }, 10);
    assert.deepEqual(leaders, [{ ...madeUpEntry(index, 100 - index), ...kind }]);
  }
  assert.equal((await boards.store.list({ prefix: ["board", "rain"] }, 10)).length, 2);
  const wordless = boardOf({ rules: FALLDOWN, settings: { ...settings, language: "fr" } });
  assert.equal(wordless.language, undefined);
});

test("places are exact down to 1,000 among equal scores, on a board that has no tally yet", async () => {
  using boards = await boardsWith([]);
  const scoreOf = (index) => 5000 - Math.floor(index / 7);
  await storeUncounted(boards.store, 1010, scoreOf);
  const placeOf = (index) => boards.placeOf(RAIN_BOARD, madeUpEntry(index, scoreOf(index)));
  const places = () => Promise.all([0, 3, 6, 7, 500, 993, 994, 999, 1000, 1009].map(placeOf));
  assert.deepEqual(await places(), [1, 4, 7, 8, 501, 994, 995, 1000, null, null]);
  await boards.enter(madeUpRecord(2000, 5000));
  assert.deepEqual(await places(), [1, 4, 7, 9, 502, 995, 996, null, null, null]);
  await boards.remove(madeUpEntry(3, 0).id);
  assert.deepEqual(await places(), [1, null, 6, 8, 501, 994, 995, 1000, null, null]);
});

test("a board keeps 1,000 places from now on, and drops nothing that was there before", async () => {
  using boards = await boardsWith([]);
  const random = createRandom(13);
  const records = Array.from(
    { length: 1250 },
    (_, at) => madeUpRecord(at, nextUint32(random) % 60),
  );
  const [old, fresh] = [records.slice(0, 850), records.slice(850)];
  await storeUncounted(boards.store, old.length, (index) => old[index].score);
  await Promise.all(fresh.map((record) => boards.enter(record)));

  const ranked = records.toSorted((a, b) => b.score - a.score || a.at - b.at).slice(0, 1000);
  const idsOf = (entries) => entries.map(({ id }) => id);
  assert.deepEqual(idsOf(await boards.leaders(RAIN_BOARD, 1000)), idsOf(ranked));
  const expected = idsOf([...new Set([...old, ...ranked])]).sort();
  const first = await boards.records("", 1000);
  assert.deepEqual(idsOf([...first, ...await boards.records(first.at(-1).id, 1000)]), expected);
  for (const record of fresh) {
    const place = ranked.indexOf(record) + 1 || null;
    assert.equal(await boards.placeOf(RAIN_BOARD, record), place);
    assert.equal(await boards.replay(record.id), place ? record.replay : undefined);
  }
});

test("an entry pushed off the board of all time stays on its week's, with its replay", async () => {
  using boards = await boardsWith([]);
  await storeUncounted(boards.store, 999, () => 100);
  const later = (index, score) => ({ ...madeUpRecord(index, score), at: Date.UTC(2027, 5, 1) });
  const low = later(1000, 5);
  await boards.enter(low);
  assert.equal(await boards.placeOf(RAIN_BOARD, low), 1000);
  await boards.enter(later(1001, 6));
  const places = await Promise.all(boardsOf(low).map((board) => boards.placeOf(board, low)));
  assert.deepEqual([places, await boards.replay(low.id)], [[null, 2], low.replay]);
});

test("a removed entry leaves every board, and cannot come back", async () => {
  using boards = await boardsWith([10]);
  const entry = madeUpEntry(0, 10);
  assert.deepEqual(await boards.remove(entry.id), entry);
  assert.equal(await boards.remove(entry.id), null);
  assert.equal(await boards.add(madeUpRecord(0, 10)), false);
  const left = await boards.store.list({ prefix: [] }, 10);
  assert.deepEqual(left.filter(Boolean), [{ id: entry.id, removed: true }]);
});
