import assert from "node:assert/strict";
import { test } from "node:test";
import { ENGLISH } from "../../rules/language.ts";
import { textOf, wordValue } from "../../rules/letters.ts";
import { RAIN } from "../../rules/rain/rules.ts";
import { createRandom } from "../../rules/random.ts";
import { startSession } from "../../rules/testing.ts";
import { MODELS, playOut } from "../models.ts";
import { playRound } from "./lone_round.ts";
import { rainPlayer } from "./model_player.ts";

/** The models' fixed figures, stated apart from the code so that no tuning can move them. */
const TABLE = {
  child: { tier: "children", longest: 4, findSeconds: 8, keysPerSecond: 1.5, slipRate: 0.15 },
  casual: { tier: "common", longest: 5, findSeconds: 6, keysPerSecond: 3, slipRate: 0.1 },
  expert: { tier: "common", longest: 8, findSeconds: 3, keysPerSecond: 6, slipRate: 0.03 },
};

const { lexicon } = startSession(RAIN, 0).context;
const mean = (numbers) => numbers.reduce((a, b) => a + b) / numbers.length;

/** Watches the first level of `levels` seeds, and notes each word that `model` submits. */
function watch(model, levels, settings = {}) {
  const entries = [];
  for (let seed = 0; seed < levels; seed++) {
    const session = startSession(RAIN, seed, settings);
    const player = rainPlayer(model, createRandom(seed, 99));
    let entry = { since: 0, keys: [] };
    while (session.pace === "running") {
      const { clock, falling, word } = session.state;
      for (const action of player(session)) {
        entry.sky ??= falling.map((tile) => ({ ...tile }));
        entry.keys.push(clock);
        if (action === "submit") {
          entries.push({ ...entry, word: textOf(word) });
          entry = { since: clock, keys: [] };
        }
        assert.ok(session.act(action), `${action} was refused`);
      }
      session.tick();
    }
  }
  return entries;
}

/** Each of `ticks` is within 30% of `seconds`, to the nearest tick, and they use that range. */
function assertVaried(ticks, seconds) {
  const [least, most] = [0.7, 1.3].map((share) => Math.round(share * seconds * 60));
  const slack = (most - least) / 10;
  assert.ok(Math.min(...ticks) >= least && Math.min(...ticks) <= least + slack, "the quickest");
  assert.ok(Math.max(...ticks) <= most && Math.max(...ticks) >= most - slack, "the slowest");
  assert.ok(Math.abs(mean(ticks) / (seconds * 60) - 1) < 0.04, `a mean of ${mean(ticks)} ticks`);
}

for (const [name, row] of Object.entries(TABLE)) {
  const careful = watch({ ...MODELS[name], slipPercent: 0 }, 25);

  test(`${name} finishes each word that it begins: ${row.tier}, of up to ${row.longest}`, () => {
    assert.deepEqual(careful.filter(({ word }) => !lexicon[row.tier].has(word)), []);
    assert.equal(Math.max(...careful.map(({ word }) => word.length)), row.longest);
  });

  test(`${name} takes ${row.findSeconds} s to find a word, give or take 30%`, () => {
    // With every tile staying up, there is always a word to be found when the time is over.
    const { state: { round }, context } = startSession(RAIN, 1);
    const ticks = 60 * 60 * 30;
    const drops = Array.from({ length: 1000 }, (_, id) => ({
      id,
      letter: "at"[id % 2],
      column: 0,
      bornAt: 0,
    }));
    const plan = { ...round.plan, ticks: ticks / 2, fallTicks: ticks };
    const player = rainPlayer({ ...MODELS[name], slipPercent: 0 }, createRandom(1), () => ["at"]);
    const acts = [];
    playRound({ ...round, plan, sky: { drops, listWords: [] } }, context, (session) => {
      const actions = player(session);
      if (actions.length > 0) acts.push(session.state.clock);
      return actions;
    });
    assertVaried(
      acts.flatMap((at, i) => i > 0 && i % 3 === 0 ? at - acts[i - 1] : []),
      row.findSeconds,
    );
  });

  test(`${name} types ${row.keysPerSecond} keys a second, give or take 30%`, () => {
    const gaps = careful.flatMap(({ keys }) => keys.slice(1).map((at, index) => at - keys[index]));
    assertVaried(gaps, 1 / row.keysPerSecond);
  });

  test(`${name} slips on ${100 * row.slipRate}% of its words`, () => {
    const { state: { round }, context } = startSession(RAIN, 1);
    const letters = "wordk".repeat(2000);
    const drops = [...letters].map((letter, id) => ({ id, letter, column: 0, bornAt: id * 30 }));
    const plan = { ...round.plan, ticks: 30 * drops.length, fallTicks: 600 };
    const model = { ...MODELS[name], findWordMs: 1000 };
    const player = rainPlayer(model, createRandom(1), () => ["word"]);
    const submitted = [];
    playRound({ ...round, plan, sky: { drops, listWords: [] } }, context, (session) => {
      const actions = player(session);
      if (actions.includes("submit")) submitted.push(textOf(session.state.word));
      return actions;
    });
    const slips = submitted.filter((word) => word !== "word");
    const error = Math.sqrt(row.slipRate * (1 - row.slipRate) / submitted.length);
    assert.ok(Math.abs(slips.length / submitted.length - row.slipRate) < 3 * error, slips.length);
    for (const slip of slips) assert.match(slip, /^(.?ord|w.?rd|wo.?d|wor.?)$/);
  });

  const isBest = ({ word, sky, keys }) => {
    // Tiles with this long to fall are in reach however slowly the word is typed.
    const safeTicks = row.longest * 1.3 * 60 / row.keysPerSecond;
    const safe = textOf(sky.filter(({ bornAt }) => bornAt + 300 > keys[0] + safeTicks));
    return lexicon[row.tier].wordsFrom(safe)
      .every((other) =>
        other.length > row.longest || wordValue(other, ENGLISH) <= wordValue(word, ENGLISH)
      );
  };

  test(`${name} picks ${name === "expert" ? "the best word in reach" : "at random"}`, () => {
    const unhurried = careful.filter(({ keys }) => keys[0] < 55 * 60);
    const share = unhurried.filter(isBest).length / unhurried.length;
    assert.ok(name === "expert" ? share === 1 : share < 0.9, `the best in ${share} of cases`);
  });
}

test("on Hard a model tries no word under four letters", () => {
  const entries = watch({ ...MODELS.casual, slipPercent: 0 }, 5, { difficulty: "hard" });
  assert.equal(Math.min(...entries.map(({ word }) => word.length)), 4);
});

test("a model sees only the tiles that have appeared", () => {
  const { state: { round }, context } = startSession(RAIN, 4);
  const wordsBeforeHalfTime = (drops) => {
    const player = rainPlayer(MODELS.expert, createRandom(1));
    const { words } = playRound({ ...round, sky: { drops, listWords: [] } }, context, player);
    return words.filter(({ at }) => at < 1800);
  };
  const words = wordsBeforeHalfTime(round.sky.drops);
  assert.ok(words.length > 4);
  assert.deepEqual(wordsBeforeHalfTime(round.sky.drops.filter((d) => d.bornAt < 1800)), words);
});

for (const settings of [{}, { calm: true }, { difficulty: "easy" }]) {
  test(`a lone round goes as it would in a run, with ${JSON.stringify(settings)}`, () => {
    const session = startSession(RAIN, 2, settings);
    const player = () => rainPlayer(MODELS.casual, createRandom(3));
    const alone = playRound(session.state.round, session.context, player());
    assert.deepEqual(session.state.round.words, []);
    assert.equal(playOut(session, player()).pace, "over");
    assert.ok(alone.words.length > 2);
    assert.deepEqual(session.state.finished[0].words, alone.words);
  });
}
