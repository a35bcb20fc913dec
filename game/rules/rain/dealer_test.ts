import assert from "node:assert/strict";
import { test } from "node:test";
import { textOf } from "../letters.ts";
import { readsRude } from "../decency.ts";
import { DIFFICULTIES } from "../settings.ts";
import { startSession } from "../testing.ts";
import { dealSky } from "./dealer.ts";
import { planLevel } from "./levels.ts";
import { COLUMNS } from "./spec.ts";
import { RAIN } from "./rules.ts";

const LEVELS = 10;

/** Deals one level of each of `count` seeds, going round the ten levels in turn. */
function deal(count, choices) {
  const { lexicon, settings } = startSession(RAIN, 0, choices).context;
  return Array.from({ length: count }, (_, seed) => {
    const plan = planLevel(RAIN.spec, settings, seed % LEVELS + 1);
    return { plan, ...dealSky({ seed, lexicon, plan, attempt: 0 }) };
  });
}

const { lexicon } = startSession(RAIN, 0).context;
const dealt = Object.fromEntries(
  DIFFICULTIES.map((difficulty) => [difficulty, deal(200, { difficulty })]),
);

const batchesOf = ({ drops }) => [...Map.groupBy(drops, (drop) => drop.bornAt).values()];

/** The letters in the sky from 5 s on. Tiles appear and sink only on every sixth tick. */
function momentsOf({ plan, drops }) {
  const moments = [];
  for (let clock = 300; clock < plan.ticks; clock += 6) {
    const isUp = ({ bornAt }) => bornAt <= clock && clock < bornAt + plan.fallTicks;
    moments.push(textOf(drops.filter(isUp)));
  }
  return moments;
}

/** For each moment, the length of the longest of `words` in the sky, up to 6. */
function longestWords(levels, words) {
  const moments = Map.groupBy(levels.flatMap(momentsOf), (letters) => letters);
  return [...moments].flatMap(([letters, same]) => same.fill(words.longestLength(letters, 6)));
}

function assertShare(items, holds, least) {
  const share = items.filter(holds).length / items.length;
  assert.ok(share >= least, `${share} is under ${least}`);
}

for (const [difficulty, tier] of [["easy", "children"], ["normal", "common"], ["hard", "common"]]) {
  test(`on ${difficulty} the sky nearly always holds a long word of the ${tier} tier`, () => {
    const lengths = longestWords(dealt[difficulty], lexicon[tier]);
    assertShare(lengths, (length) => length >= 5, 0.995);
    assertShare(lengths, (length) => length >= 6, 0.98);
  });

  test(`on ${difficulty} J, Q, X and Z are still 1% of the tiles`, () => {
    const drops = dealt[difficulty].flatMap((level) => level.drops);
    assertShare(drops, ({ letter }) => "jqxz".includes(letter), 0.01);
  });

  test(`on ${difficulty} a batch comes every 0.8 s, spread out, and reads as nothing rude`, () => {
    for (const level of dealt[difficulty]) {
      const batches = batchesOf(level);
      assert.equal(batches.length, 75);
      assert.ok(level.drops.map(({ id }) => id).sort((a, b) => a - b).every((id, at) => id === at));
      batches.forEach((batch, index) => {
        assert.equal(batch[0].bornAt, 48 * index);
        const columns = [-1, ...batch.map(({ column }) => column), COLUMNS];
        assert.ok(columns.slice(1).every((column, index) => column > columns[index]));
        assert.ok(!readsRude(lexicon, textOf(batch)), textOf(batch));
      });
    }
  });
}

test("Normal's batch sizes fit the weights 1/(1+e^(k-1))", () => {
  const sizes = dealt.normal.flatMap(batchesOf).map((batch) => batch.length);
  const weights = Array.from({ length: 15 }, (_, index) => 1 / (1 + Math.exp(index)));
  const sum = (numbers) => numbers.reduce((a, b) => a + b);
  // Sizes from 8 up are too rare to count apart.
  const chiSquare = sum([1, 2, 3, 4, 5, 6, 7, 8].map((size) => {
    const seen = sizes.filter((other) => Math.min(other, 8) === size).length;
    const weight = size < 8 ? weights[size - 1] : sum(weights.slice(7));
    const expected = sizes.length * weight / sum(weights);
    return (seen - expected) ** 2 / expected;
  }));
  assert.ok(chiSquare < 24.3, `${chiSquare} is beyond the 0.1% point for 7 degrees of freedom`);
});

test("Easy's letters fall in ones and twos", () => {
  const sizes = new Set(dealt.easy.flatMap(batchesOf).map((batch) => batch.length));
  assert.deepEqual([...sizes].sort(), [1, 2]);
});

test("the k-th letter of a batch comes from the k-th position of words", () => {
  const batches = dealt.normal.flatMap(batchesOf).filter((batch) => batch.length > 1);
  // S begins more words than any other letter, and seldom comes second; most second letters are vowels.
  assertShare(batches, ([first]) => first.letter === "s", 0.09);
  assertShare(batches, ([, second]) => second.letter !== "s", 0.97);
  assertShare(batches, ([, second]) => "aeiou".includes(second.letter), 0.5);
});

test("the skies of a run depend on its seed, not on what is taken or on family mode", () => {
  const skies = (seed, takes, settings = {}) => {
    const session = startSession(RAIN, seed, settings);
    return [1, 2, 3].map(() => {
      const { round } = session.state;
      while (session.pace === "running") {
        const [tile] = session.state.falling;
        if (takes && tile && !session.act(tile.id)) session.act("submit");
        session.tick();
      }
      round.words.push({ word: "pass", points: 99, at: 0, tiles: [] });
      assert.ok(session.act("continue"));
      return textOf(round.sky.drops);
    });
  };
  const untouched = skies(7, false);
  assert.deepEqual(skies(7, true), untouched);
  assert.deepEqual(skies(7, false, { family: true }), untouched);
  assert.equal(new Set([...untouched, ...skies(8, false)]).size, 6);
});

const LISTS = {
  "one word": ["rhythm"],
  "short and long words": ["jazz", "queue", "necessary", "characteristics", "zorp"],
  "a long list": lexicon.common.wordsFrom("s???").filter((word) => word.length === 4),
};

for (const [name, ownWords] of Object.entries(LISTS)) {
  test(`with ${name} to practise, one is whole in the sky in every ten seconds`, () => {
    for (const difficulty of DIFFICULTIES) {
      const { own } = startSession(RAIN, 0, { ownWords }).context.lexicon;
      for (const level of deal(LEVELS, { difficulty, ownWords })) {
        const marks = momentsOf(level).map((letters) => own.countFrom(letters) > 0 ? "#" : ".");
        assert.doesNotMatch(marks.join(""), /\.{100}/, `${difficulty}, level ${level.plan.level}`);
      }
    }
  });
}

test("a run goes through a list of 60 words without a repeat", () => {
  const ownWords = LISTS["a long list"].slice(0, 60);
  const { lexicon, settings } = startSession(RAIN, 0, { ownWords }).context;
  const taught = Array.from({ length: LEVELS }, (_, index) => {
    const plan = planLevel(RAIN.spec, settings, index + 1);
    return dealSky({ seed: 5, lexicon, plan, attempt: 0 }).listWords.map(({ word }) => word);
  });
  assert.deepEqual(taught.flat().sort(), ownWords);
});

test("the pieces of an own word never fall in a rude order", () => {
  const ownWords = ["classifications", "constitutionals"];
  for (const batch of deal(40, { ownWords }).flatMap(batchesOf)) {
    assert.ok(!readsRude(lexicon, textOf(batch)), textOf(batch));
  }
});
