import assert from "node:assert/strict";
import { test } from "node:test";
import { startHand } from "../../../rules/hand/testing.ts";
import { wordsIn } from "./all_words.tsx";
import { HAND_ENTRY } from "./entry.tsx";

test("a word that a later edition has withdrawn is neither listed nor set for practice", () => {
  const { state, context } = startHand({ letters: "dinrag" });
  function offered(slurs) {
    const lexicon = { ...context.lexicon, slurs: new Set(slurs) };
    const session = { state, context: { ...context, lexicon } };
    const missed = HAND_ENTRY.missedWords({ type: "finished" }, session).map(({ word }) => word);
    return [wordsIn(state.attempt.deal, lexicon, "clean"), missed];
  }
  assert.deepEqual(offered([]).map((words) => words.includes("daring")), [true, true]);
  assert.deepEqual(offered(["daring"]).map((words) => words.includes("daring")), [false, false]);
});
