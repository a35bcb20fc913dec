import assert from "node:assert/strict";
import { test } from "node:test";
import { Store } from "../store.ts";
import { Boards } from "./boards.ts";
import { madeUpEntry, madeUpRecord, RAIN_BOARD } from "./testing.ts";

async function boardsWith(scores) {
  const boards = new Boards(await Store.open(":memory:"));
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

test("places are exact down to 1,000, and lower ones cost no reading", async () => {
  using boards = await boardsWith(Array.from({ length: 1002 }, (_, index) => 5000 - index));
  const placeOf = (index) => boards.placeOf(RAIN_BOARD, madeUpEntry(index, 5000 - index));
  assert.deepEqual([await placeOf(1000), await placeOf(999)], [null, 1000]);
  const { reads } = boards.store.usage;
  assert.equal(await placeOf(1001), null);
  assert.equal(boards.store.usage.reads, reads);

  await boards.remove(madeUpEntry(0, 0).id);
  assert.equal(await placeOf(1000), 1000);
});

test("a removed entry leaves every board, and cannot come back", async () => {
  using boards = await boardsWith([10]);
  const entry = madeUpEntry(0, 10);
  assert.deepEqual(await boards.remove(entry.id), entry);
  assert.equal(await boards.remove(entry.id), null);
  assert.equal(await boards.add(madeUpRecord(0, 10)), false);
  assert.deepEqual(await boards.store.list({ prefix: [] }, 10), [{ id: entry.id, removed: true }]);
});

test("data that the first release stored can be read", async () => {
  const file = await Deno.makeTempFile({ suffix: ".sqlite3" });
  const id = "0123456789abcdef01234567";
  const text = `[1,{"id":"${id}","game":"rain","difficulty":"normal","daily":null,` +
    `"name":"Ann","score":71,"bestWord":{"word":"quartz","points":24},"at":1800000000000}]`;
  const kv = await Deno.openKv(file);
  await kv.set(["entry", id], text);
  await kv.set(["replay", id], `[1,"run1"]`);
  await kv.set(["board", "rain", "normal", "all", "", 2 ** 53 - 72, 1.8e12, id], text);
  kv.close();

  const boards = new Boards(await Store.open(file));
  const [, entry] = JSON.parse(text);
  await boards.merge([madeUpRecord(1, 72), madeUpRecord(2, 70)]);
  assert.deepEqual((await boards.leaders(RAIN_BOARD, 3))[1], entry);
  assert.deepEqual((await boards.records("", 3))[2], { ...entry, replay: "run1" });
  boards.store.close();
  await Deno.remove(file);
});
