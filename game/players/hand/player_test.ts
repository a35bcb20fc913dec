import assert from "node:assert/strict";
import { test } from "node:test";
import { startHand } from "../../rules/hand/testing.ts";
import { createRandom } from "../../rules/random.ts";
import { MODELS, playOut } from "../models.ts";
import { createHandPlayer } from "./player.ts";

function run(model, settings, seed) {
  return playOut(startHand(settings, seed), createHandPlayer(model, createRandom(seed)));
}

test("every model plays every kind of series to its end", () => {
  for (const model of Object.values(MODELS)) {
    for (
      const settings of [{ difficulty: "easy" }, { difficulty: "hard" }, { opponent: "friend" }]
    ) {
      const session = run(model, settings, 1);
      assert.deepEqual([session.pace, session.state.attempt.hand], ["over", 4]);
    }
  }
});

test("a model that never slips plays only words that it knows", () => {
  const { outcome, context } = run({ ...MODELS.child, slipPercent: 0 }, {}, 2);
  assert.ok(outcome.words.length >= 5);
  for (const { word } of outcome.words) {
    assert.ok(word.length <= 4 && context.lexicon.children.has(word), word);
  }
});

test("the abler the model, the more it scores", () => {
  const [child, casual, expert] = Object.values(MODELS).map((model) =>
    Array.from({ length: 40 }, (_, seed) => run(model, {}, seed).outcome.score)
      .reduce((sum, score) => sum + score)
  );
  assert.ok(child < casual && casual < expert, `${[child, casual, expert]}`);
});
