import assert from "node:assert/strict";
import { test } from "node:test";
import { GAME_IDS } from "../rules/games.ts";
import { firstAttempts } from "../rules/hand/state.ts";
import { Playback, replay } from "../rules/playback.ts";
import { roundScore } from "../rules/rain/state.ts";
import { totalPoints } from "../rules/rules.ts";
import { Session } from "../rules/session.ts";
import { edition } from "../rules/testing.ts";
import { Ghost } from "./ghost.ts";
import { MODELS } from "./models.ts";
import { modelRun } from "./testing.ts";

/** The score that each game shows in play. */
const SHOWN = {
  rain: ({ state }) => roundScore(state.round),
  falldown: ({ state }) => state.score,
  spelldown: ({ state }) => state.score,
};

/** Calls `look` after each tick of `recording`, with the ghost brought up to it. */
function race(recording, ghost, look) {
  const playback = new Playback(recording, edition);
  while (!playback.isFinished) {
    playback.advanceTo(playback.session.ticks + 1);
    ghost.keepUpWith(playback.session);
    look(playback.session);
  }
}

for (const [game, shown] of Object.entries(SHOWN)) {
  test(`in ${game}, a player who does as the ghost did is level with it on every tick`, () => {
    const { recording, outcome } = modelRun(game, 3);
    const ghost = new Ghost(replay(recording, edition), edition);
    race(recording, ghost, (player) => assert.equal(ghost.score, shown(player)));
    assert.ok(outcome.score > 0);
    assert.equal(ghost.finalScore, outcome.score);
  });
}

test("in Rain the ghost keeps to the player's level, and is out beyond its own last", () => {
  const child = modelRun("rain", 3, { model: MODELS.child, settings: { difficulty: "normal" } });
  const ghost = new Ghost(replay(child.recording, edition), edition);
  const atScoreboards = [];
  race(modelRun("rain", 3, { model: MODELS.expert }).recording, ghost, ({ state }) => {
    if (state.clock === 3599) atScoreboards.push(ghost.score);
  });
  const scores = child.state.finished.map(roundScore);
  assert.ok(scores.length > 1 && scores.length < 10);
  assert.deepEqual(atScoreboards, Array.from({ length: 10 }, (_, level) => scores[level]));
});

test("in Hand the ghost's score is that of the same hand", () => {
  const { recording, state } = modelRun("hand", 3);
  const ghost = new Ghost(replay(recording, edition), edition);
  const player = new Session(recording.setup, edition);
  assert.equal(firstAttempts(state).length, 5);
  for (const { words } of firstAttempts(state)) {
    ghost.keepUpWith(player);
    assert.equal(ghost.score, totalPoints(words));
    player.act("finish");
    player.act("next");
  }
});

test("family mode, which a friend may have on, changes no deal", () => {
  for (const game of GAME_IDS) {
    const [plain, family] = [false, true].map((family) =>
      modelRun(game, 5, { settings: { family } })
    );
    assert.deepEqual(family.state, plain.state, game);
  }
});
