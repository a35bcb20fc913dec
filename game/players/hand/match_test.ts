import assert from "node:assert/strict";
import { test } from "node:test";
import { perform, play, startHand } from "../../rules/hand/testing.ts";
import { replay } from "../../rules/playback.ts";
import { edition } from "../../rules/testing.ts";
import { leaderOf, playComputerAhead, roundsOf, totalOf } from "./match.ts";

const rounds = ({ state, context }) => roundsOf(state, context);
const totals = (session) => [0, 1].map((side) => totalOf(rounds(session), side));

test("neither player's words are shown until both have finished", () => {
  const session = startHand({ opponent: "friend", letters: "waybill" });
  perform(session, "ready");
  play(session, "waybill");
  assert.deepEqual(rounds(session), []);
  perform(session, "ready");
  play(session, "way");
  assert.deepEqual(rounds(session), []);
  perform(session, "finish", "next");
  assert.deepEqual(totals(session), [155, 27]);
});

test("the computer plays once the player has, and practice changes no total", () => {
  const session = startHand({ opponent: "master", letters: "waybill" });
  play(session, "way");
  assert.deepEqual(rounds(session), []);
  perform(session, "finish", "replay");
  assert.deepEqual(totals(session), [27, 155]);
  play(session, "waybill");
  assert.deepEqual(totals(session), [27, 155]);
});

test("the higher total leads, and a draw is a draw", () => {
  assert.deepEqual([[3, 2], [2, 3], [3, 3]].map(leaderOf), [0, 1, undefined]);
});

test("a replay's computer can be played ahead, and is not played again when it is wound back", (t) => {
  const session = startHand({ opponent: "master" });
  for (const action of ["finish", "next", "finish"]) session.act(action);
  assert.equal([...playComputerAhead(session.state, session.context)].length, 2);
  const { state, context } = replay(session.recording, edition);
  const search = t.mock.method(context.lexicon.clean, "wordsFrom");
  assert.ok(totalOf(roundsOf(state, context), 1) > 0);
  assert.equal(search.mock.callCount(), 0);
  search.mock.restore();
});
