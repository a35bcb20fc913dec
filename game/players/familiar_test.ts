import assert from "node:assert/strict";
import { test } from "node:test";
import { openEdition } from "../../scripts/edition.ts";
import { firstHint } from "../rules/hand/hint.ts";
import { bestPlay } from "../rules/hand/offers.ts";
import { HAND } from "../rules/hand/rules.ts";
import { RAIN } from "../rules/rain/rules.ts";
import { createSetup, Session } from "../rules/session.ts";
import { Study } from "./rain/hindsight/mod.ts";

const [first, second] = await Promise.all(
  [1, 2].map((edition) => openEdition({ language: "en", edition })),
);
const familiar = second.words.tier("familiar");
const seeds = (length) => Array.from({ length }, (_, seed) => seed);
const familiarShare = (words) => words.filter((word) => familiar.has(word)).length / words.length;

function start(rules, seed, edition) {
  return new Session({ ...createSetup(rules, seed), edition }, edition === 1 ? first : second);
}

/** The word that a hand's hint gives, and the one that points alone would choose. */
function hintAndBest(seed, edition) {
  const { context, state: { attempt: { deal } } } = start(HAND, seed, edition);
  return [firstHint(context, deal).word, bestPlay(context.lexicon, deal, "common")[0].word];
}

function missesOf(seed, edition) {
  const session = start(RAIN, seed, edition);
  while (session.state.phase !== "scoreboard") session.tick();
  return new Study(session).finish().misses.map(({ word }) => word);
}

test("hints go by points alone in edition 1, as they did when its runs were recorded", () => {
  for (const seed of seeds(100)) assert.equal(...hintAndBest(seed, 1));
});

test("hints prefer familiar words in edition 2", (t) => {
  const hands = seeds(200).map((seed) => hintAndBest(seed, 2));
  const [hinted, best] = [0, 1].map((side) => familiarShare(hands.map((words) => words[side])));
  t.diagnostic(`familiar: ${hinted} of hints, ${best} of the best-scoring words`);
  assert.ok(hinted > best);
});

test("hindsight offers familiar words in edition 2", (t) => {
  const [before, now] = [1, 2]
    .map((edition) => familiarShare(seeds(12).flatMap((seed) => missesOf(seed, edition))));
  t.diagnostic(`familiar: ${now} of missed words, and ${before} in edition 1`);
  assert.ok(now >= 0.9 && before < 0.75);
});
