import assert from "node:assert/strict";
import { test } from "node:test";
import { onDemand } from "./engine.ts";

test("A failed load is tried again ever later, only while wanted, and never once it has come", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  let tries = 0;
  let wanted = true;
  const get = onDemand(
    () => ++tries < 4 ? Promise.reject(new Error("offline")) : Promise.resolve("piano"),
    () => wanted && get(),
  );
  async function triesAfter(ms) {
    await Promise.resolve();
    t.mock.timers.tick(ms);
    return tries;
  }

  try {
    assert.equal(tries, 0);
    assert.deepEqual([get(), get(), tries], [undefined, undefined, 1]);
    assert.equal(await triesAfter(2_000), 2);
    assert.equal(await triesAfter(3_999), 2);
    assert.equal(await triesAfter(1), 3);
    wanted = false;
    assert.equal(await triesAfter(600_000), 3);
    get();
    assert.equal(await triesAfter(600_000), 4);
    assert.deepEqual([get(), tries], ["piano", 4]);
  } finally {
    t.mock.timers.reset();
  }
});
