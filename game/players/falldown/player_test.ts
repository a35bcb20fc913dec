import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { FALLDOWN, SPELLDOWN } from "../../rules/falldown/rules.ts";
import { stage } from "../../rules/falldown/testing.ts";
import { createRandom } from "../../rules/random.ts";
import { DIFFICULTIES } from "../../rules/settings.ts";
import { startSession } from "../../rules/testing.ts";
import { MODELS, playOut } from "../models.ts";
import { createMashingPlayer, createRestingPlayer, createUnreadingPlayer } from "./cheap.ts";
import { createFalldownPlayer } from "./player.ts";

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

test("a model takes its reaction time to start, and slips as often as it should", () => {
  for (const model of Object.values(MODELS)) {
    const starts = Array.from({ length: 500 }, (_, seed) => {
      const session = stage(FALLDOWN, { ballX: 30, gaps: [50] });
      const { ticks } = session;
      playOut(session, createFalldownPlayer(model, createRandom(seed)), 40);
      const [{ tick, action }] = session.recording.moves;
      return { milliseconds: (tick - ticks) * 1000 / 60, action };
    });
    const times = starts.map(({ milliseconds }) => milliseconds);
    assert.ok(Math.abs(median(times) - model.reactionMs) <= 17);
    assert.ok(Math.min(...times) >= 0.7 * model.reactionMs - 9);
    const slipPercent = starts.filter(({ action }) => action === "left").length / 5;
    assert.ok(Math.abs(slipPercent - model.slipPercent) <= 3, `${slipPercent}% slips`);
  }
});

test("a model does not steer for a row that is out of sight", () => {
  const session = stage(FALLDOWN, { ballX: 30, gaps: [50] });
  for (const row of session.state.rows) row.y += 100;
  playOut(session, createFalldownPlayer(MODELS.expert, createRandom(1)), 100);
  assert.deepEqual(session.recording.moves, []);
});

for (const rules of [FALLDOWN, SPELLDOWN]) {
  describe(`the balance of ${rules.game}`, () => {
    const played = new Map();

    /** A batch of runs, played once for all the tests that ask. */
    function runs(name, difficulty, createPlayer = createFalldownPlayer) {
      const key = [name, difficulty, createPlayer.name].join();
      const play = (_, seed) => {
        const session = startSession(rules, seed, { difficulty });
        const { pace, ticks, state } = playOut(
          session,
          createPlayer(MODELS[name], createRandom(seed, 1)),
        );
        return { pace, seconds: ticks / 60, score: state.score };
      };
      if (!played.has(key)) played.set(key, Array.from({ length: 41 }, play));
      return played.get(key);
    }
    const seconds = (...args) => median(runs(...args).map((run) => run.seconds));
    const score = (...args) => median(runs(...args).map((run) => run.score));

    test("on Normal the casual lasts 1.5 to 3 minutes, and the expert half as long again", () => {
      const casual = seconds("casual", "normal");
      assert.ok(casual >= 90 && casual <= 180, `${casual} s`);
      assert.ok(runs("casual", "normal").every((run) => run.seconds >= 30));
      assert.ok(seconds("expert", "normal") >= 1.5 * casual);
    });

    test("every run ends, and nobody lasts longer on a harder setting", () => {
      for (const name of Object.keys(MODELS)) {
        const [easy, normal, hard] = DIFFICULTIES.map((difficulty) => seconds(name, difficulty));
        assert.ok(easy >= normal && normal >= hard, `${name}: ${easy}, ${normal}, ${hard} s`);
        assert.ok(DIFFICULTIES.flatMap((d) => runs(name, d)).every(({ pace }) => pace === "over"));
      }
    });

    test("no cheap strategy beats the expert", () => {
      const cheap = [createRestingPlayer, createMashingPlayer];
      if (rules === SPELLDOWN) cheap.push(createUnreadingPlayer);
      for (const difficulty of DIFFICULTIES) {
        for (const createPlayer of cheap) {
          const isWorse = score("expert", difficulty, createPlayer) < score("expert", difficulty);
          assert.ok(isWorse, `${createPlayer.name} on ${difficulty}`);
        }
      }
    });
  });
}
