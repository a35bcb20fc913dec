import assert from "node:assert/strict";
import { test } from "node:test";
import { currentRules, GAME_IDS } from "./games.ts";
import { perform, startHand } from "./hand/testing.ts";
import { Playback, replay, replayInSteps, workOf } from "./playback.ts";
import { edition, startSession } from "./testing.ts";

/** Asks for a hint on fifteen letters, over and over, all on one tick. */
function hintedRun(times) {
  const session = startHand({ letters: "acdegilmnoprstu" });
  for (let time = 0; time < times; time++) perform(session, "hint", "hint", "finish", "replay");
  return session;
}

test("a replay searches for no hint until one is read", (t) => {
  const { recording } = hintedRun(50);
  const playback = new Playback(recording, edition);
  const { session } = playback;
  const search = t.mock.method(session.context.lexicon.common, "wordsFrom");
  playback.advanceTo(recording.ticks);
  perform(session, "hint");
  assert.equal(search.mock.callCount(), 0);
  const { word } = session.state.hint;
  perform(session, "hint");
  assert.ok(session.context.lexicon.common.has(word));
  assert.deepEqual([session.state.hint.word, search.mock.callCount()], [word, 1]);
  search.mock.restore();
});

test("a long replay comes in steps, even within one tick, and ends as the run did", () => {
  const session = hintedRun(500);
  const steps = replayInSteps(session.recording, edition);
  const progress = [];
  let step = steps.next();
  for (; !step.done; step = steps.next()) progress.push(step.value);
  assert.equal(progress.length, 1000);
  assert.ok(progress.every((share, index) => share > (progress[index - 1] ?? 0) && share < 1));
  assert.deepEqual(step.value.state, session.state);
});

test("a recording's work is known before it is played", () => {
  const { recording } = hintedRun(10);
  const playback = new Playback(recording, edition);
  assert.equal(playback.advanceTo(0, 100), false);
  assert.equal(playback.advanceTo(0), true);
  assert.equal(playback.work, workOf(recording));
});

test("a run that breaks the rules is refused, in every game", () => {
  for (const game of GAME_IDS) {
    const { recording } = startSession(currentRules(game), 1);
    const moves = [{ tick: 0, action: -1 }];
    assert.throws(() => replay({ ...recording, moves }, edition), { name: "IllegalRunError" });
  }
});
