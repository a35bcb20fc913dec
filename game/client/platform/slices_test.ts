import assert from "node:assert/strict";
import { test } from "node:test";
import { runInSlices } from "./slices.ts";

test("short steps share a task, and the page gets its turn between slices", async () => {
  const realNow = Date.now;
  let now = 0;
  const order = [];
  function* steps() {
    for (let step = 0; step < 6; step++, now += 8) yield step;
    return "done";
  }
  Date.now = () => now;
  try {
    queueMicrotask(() => order.push("pause"));
    assert.equal(await runInSlices(steps(), (step) => order.push(step)), "done");
  } finally {
    Date.now = realNow;
  }
  assert.deepEqual(order, [0, 1, 2, 3, "pause", 4, 5]);
});
