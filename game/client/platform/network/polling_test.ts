import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { ApiError } from "../../../formats/api/protocol.ts";
import { Poller } from "./polling.ts";

/** A poller whose requests wait until the test answers them. */
function start(t) {
  const page = globalThis.document = { hidden: false };
  const clock = { now: 0 };
  t.mock.method(Date, "now", () => clock.now);
  const asked = [];
  const failures = [];
  const poller = new Poller({
    ask: (atOnce) => new Promise((resolve, reject) => asked.push({ atOnce, resolve, reject })),
    patienceMs: () => 1000,
    onFailure: (error) => failures.push(error.code),
  });
  void poller.run();
  t.after(() => {
    poller.stop();
    t.mock.restoreAll();
    delete globalThis.document;
  });
  const answer = () => setImmediate(asked.at(-1).resolve());
  const raise = (type) => setImmediate(dispatchEvent(new Event(type)));
  return { page, clock, asked, failures, poller, answer, raise };
}

test("an idle or hidden tab stops asking, and asks at once when someone is back", async (t) => {
  const { page, clock, asked, poller, answer, raise } = start(t);
  await answer();
  clock.now = 1000;
  await answer();
  assert.deepEqual([asked.length, poller.state.value], [2, "resting"]);
  await raise("keydown");

  page.hidden = true;
  await answer();
  await raise("visibilitychange");
  assert.equal(asked.length, 3);
  page.hidden = false;
  await raise("visibilitychange");
  assert.deepEqual(asked.map(({ atOnce }) => atOnce), [true, false, true, true]);
});

test("a final refusal ends the asking", async (t) => {
  const { asked, failures, raise } = start(t);
  asked[0].reject(new ApiError("not-found", ""));
  await raise("keydown");
  assert.deepEqual([asked.length, failures], [1, ["not-found"]]);
});
