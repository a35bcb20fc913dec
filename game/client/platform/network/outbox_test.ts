import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { ApiError } from "../../../formats/api/protocol.ts";
import { Outbox } from "./outbox.ts";

/** An outbox whose posts fail with each of `errors` in turn, and which tries again on `retry`. */
function outboxMeeting(...errors) {
  const waits = [];
  const log = [];
  const outbox = new Outbox(() => new Promise((resolve) => waits.push(resolve)));
  const send = (name) =>
    outbox.send({
      key: "run",
      post() {
        log.push(name);
        return errors.length > 0 ? Promise.reject(errors.shift()) : Promise.resolve();
      },
      onRefusal: ({ code }) => log.push(code),
    });
  return { outbox, log, send, retry: () => setImmediate(waits.shift()()) };
}

test("a delivery that the server puts off is told apart from one that cannot reach it", async () => {
  const { outbox, send, retry } = outboxMeeting(new ApiError("too-soon", ""), new Error("down"));
  await send("a");
  assert.equal(outbox.statusOf("run").putOff.code, "too-soon");
  await retry();
  assert.deepEqual(outbox.statusOf("run"), { isFirstTry: false, putOff: undefined });
  await retry();
  assert.equal(outbox.statusOf("run"), undefined);
});

test("one key has one request at a time, and only its newest delivery follows", async () => {
  const { log, send } = outboxMeeting();
  await Promise.all(["a", "b", "c"].map(send));
  assert.deepEqual(log, ["a", "c"]);
});

test("a final refusal is told once, and ends the trying", async () => {
  const { outbox, log, send } = outboxMeeting(new ApiError("not-found", ""));
  await send("a");
  assert.deepEqual([log, outbox.statusOf("run")], [["a", "not-found"], undefined]);
});
