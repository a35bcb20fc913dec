import assert from "node:assert/strict";
import { test } from "node:test";
import { currentRules } from "../../../rules/games.ts";
import { createSetup } from "../../../rules/session.ts";
import { GAMES } from "../../games/table.ts";
import { kindOf } from "../../play/records/kind.ts";
import { rankOf, ratedRuns } from "./rank.tsx";

const RUNGS = [0, 20, 50, 95];
const runsOf = (...scores) =>
  scores.map((score) => ({ game: "hand", score, par: 200, replay: "" }));

test("the better half of the runs sets the rank, and the next rung is named", () => {
  assert.deepEqual(rankOf(runsOf(100, 0, 80, 2), RUNGS), { percent: 45, rung: 1, next: 50 });
  assert.deepEqual(rankOf(runsOf(100), RUNGS), { percent: 50, rung: 2, next: 95 });
  assert.deepEqual(rankOf(runsOf(260), RUNGS), { percent: 130, rung: 3, next: undefined });
  assert.equal(rankOf([], RUNGS), undefined);
});

test("only the last ten runs count, and only on fresh letters of that game", () => {
  const others = [{ kind: "normal, practice" }, { kind: "easy, own lists" }, { game: "rain" }]
    .map((changes) => ({ ...runsOf(999)[0], ...changes }));
  const scores = Array.from({ length: 12 }, (_, index) => index);
  const rated = ratedRuns([...others, ...runsOf(...scores)], "hand");
  assert.deepEqual(rated.map(({ score }) => score), scores.slice(0, 10));
});

test("a hand that the player set does not count", () => {
  const counts = (settings) => {
    const kind = kindOf(createSetup(currentRules("hand"), 1, settings), GAMES.hand);
    return ratedRuns([{ ...runsOf(155)[0], kind }], "hand").length;
  };
  assert.deepEqual([{}, { letters: "waybill" }].map(counts), [1, 0]);
});
