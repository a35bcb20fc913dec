import assert from "node:assert/strict";
import { test } from "node:test";
import { DAY_MS } from "../../../formats/api/calendar.ts";
import { ApiError } from "../../../formats/api/protocol.ts";
import { makeReplay } from "../../../formats/replay.ts";
import { currentRules } from "../../../rules/games.ts";
import { createSetup } from "../../../rules/session.ts";
import { Outbox } from "../../platform/network/outbox.ts";
import { entryDelay, scoreDelivery } from "./sending.ts";

const MINUTE = { setup: createSetup(currentRules("rain"), 1), moves: [], ticks: 3600 };

test("a daily, or a run on an old seed, is sent at once on any date", () => {
  for (let day = 0; day < 120; day++) {
    const now = Date.UTC(2026, 11, 1, 12) + day * DAY_MS;
    assert.equal(entryDelay(MINUTE, 0, now), 0);
    assert.equal(entryDelay(MINUTE, now - 30 * DAY_MS, now), 0);
  }
});

test("a run waits no longer than it took, though the clock was put back", () => {
  assert.equal(entryDelay(MINUTE, 1000, 51_000), 9400);
  assert.equal(entryDelay(MINUTE, 400 * DAY_MS, 0), 59_400);
});

test("a run says when it ended, by which the server knows it under any name", async () => {
  const origin = { kind: "daily", date: "2027-03-10" };
  const replay = makeReplay(MINUTE);
  const record = { id: "run", stage: "named", origin, rankable: true, replay, name: "Al", at: 7 };
  const posted = [];
  const post = (submission) => (posted.push(submission), { entry: {} });
  const records = { latest: () => record, settle() {} };
  await scoreDelivery(records, record, { post, onAnswer() {} }).post();
  assert.deepEqual(posted, [{ daily: origin.date, name: "Al", replay, endedAt: 7 }]);
});

test("a run that was entered under an earlier name still gets its daily's pass", async () => {
  const receipt = { entry: { id: "entry" }, places: { daily: 1 }, pass: "pass" };
  const origin = { kind: "daily", date: "2027-03-10" };
  const record = { id: "run", stage: "named", origin, rankable: true, replay: makeReplay(MINUTE) };
  const records = { latest: () => record, settle: (_id, answer) => Object.assign(record, answer) };
  const receipts = [];
  const refusal = new ApiError("already-entered", "", { reason: "other-name", receipt });
  await new Outbox().send(scoreDelivery(records, record, {
    post: () => Promise.reject(refusal),
    onAnswer: (_record, receipt) => receipts.push(receipt),
  }));
  assert.deepEqual([record.entry.id, receipts], ["entry", [receipt]]);
});
