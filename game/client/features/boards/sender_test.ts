import assert from "node:assert/strict";
import { test } from "node:test";
import { dailySetup } from "../../../formats/api/daily.ts";
import { ApiError } from "../../../formats/api/protocol.ts";
import { makeReplay } from "../../../formats/replay.ts";
import { dailyOrigin } from "../../play/records/origin.ts";
import { Sender } from "./sender.ts";

const DATE = "2027-03-10";

/** A sender with one named daily, whose posts fail with each of `errors` in turn. */
function senderMeeting(...errors) {
  const replay = makeReplay({ setup: dailySetup("hand", DATE), moves: [], ticks: 0 });
  const record = { id: "run", stage: "named", origin: dailyOrigin(DATE), rankable: true, replay };
  const records = { latest: () => record, settle: (_id, answer) => Object.assign(record, answer) };
  const receipts = [];
  const sender = new Sender(records, {
    post: () => Promise.reject(errors.shift()),
    onAnswer: (_record, receipt) => receipts.push(receipt),
    sleep: () => new Promise(() => {}),
    now: Date.now,
  });
  return { sender, record, receipts };
}

test("a run that was entered under an earlier name still gets its daily's pass", async () => {
  const receipt = { entry: { id: "entry" }, places: { daily: 1 }, pass: "pass" };
  const { sender, record, receipts } = senderMeeting(
    new ApiError("already-entered", "", { reason: "other-name", receipt }),
  );
  await sender.send("run");
  assert.deepEqual([record.entry.id, receipts], ["entry", [receipt]]);
});

test("a run that the server puts off is told apart from one that cannot reach it", async () => {
  const { sender } = senderMeeting(new ApiError("too-soon", ""), new Error("unreachable"));
  await sender.send("run");
  assert.equal(sender.putOff.value.run.code, "too-soon");
  await sender.send("run");
  assert.equal(sender.putOff.value.run, undefined);
});
