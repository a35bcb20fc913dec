import assert from "node:assert/strict";
import { test } from "node:test";
import { createRandom, pick } from "../random.ts";
import { DIFFICULTIES } from "../settings.ts";
import { startSession } from "../testing.ts";
import { WAITING_LINE } from "./motion.ts";
import { SPELLDOWN } from "./rules.ts";
import { gapsBeside, offerLetters } from "./spelling.ts";
import { nextRowOf } from "./state.ts";
import { run, runUntil, stage } from "./testing.ts";

/** Drops the ball through `letter`, with `word` spelled so far. */
function spell(word, letter, settings) {
  const session = stage(SPELLDOWN, { ballX: 21, gaps: [[20, letter], [40, "q"]], settings });
  session.state.word = word;
  return { session, state: session.state, events: runUntil(session, "gap-passed") };
}

test("falling through a gap takes its letter, and letters the next row", () => {
  const { state, events } = spell("ca", "t");
  assert.equal(state.word, "cat");
  assert.equal(events.at(-1).isWord, true);
  assert.match(nextRowOf(state).gaps.map((gap) => gap.letter).join(""), /^[a-z]{3}$/);
});

test("a banked word scores value times length, and pushes the rows back", () => {
  const { session, state } = spell("for", "k");
  for (const thing of [state.ball, ...state.rows]) thing.y -= 20;
  const row = nextRowOf(state);
  const { y } = row;
  assert.ok(session.act("bank"));
  assert.deepEqual(session.outcome.words, [{ word: "fork", points: 44 }]);
  assert.deepEqual([state.score, state.word], [54, ""]);
  while (state.pushBack > 0) session.tick();
  assert.equal(row.y, y + 12);
});

test("a word never pushes the next row out of sight", () => {
  const { session, state } = spell("absolut", "e");
  session.act("bank");
  while (state.pushBack > 0) session.tick();
  assert.equal(nextRowOf(state).y, WAITING_LINE);
});

test("a word of five letters or more also slows the rows", () => {
  const slowed = [["for", "k"], ["plan", "t"]].map(([word, letter]) => {
    const { session, state } = spell(word, letter);
    session.act("bank");
    return state.effects.slow;
  });
  assert.deepEqual(slowed, [0, 300]);
});

test("letters that are not yet a word cannot be banked", () => {
  const { session, state } = spell("pl", "a");
  assert.equal(session.act("bank"), false);
  assert.equal(state.word, "pla");
});

test("a dead end drops the letters, and the rows rush", () => {
  const { state, events } = spell("pla", "j");
  assert.deepEqual(events.at(-1), { type: "dead-end", letters: "plaj" });
  assert.deepEqual([state.word, state.words, state.score], ["", [], 10]);
  assert.ok(state.effects.rush > 0);
});

test("a word that cannot grow is banked at once", () => {
  const { state } = spell("quickl", "y");
  assert.deepEqual([state.word, state.words], ["", [{ word: "quickly", points: 175 }]]);
});

test("a word still held at the end of the run is banked", () => {
  const session = stage(SPELLDOWN, { ballX: 2, gaps: [20, 40] });
  Object.assign(session.state, { word: "it", lives: 1 });
  assert.equal(runUntil(session, "game-over").at(-1).score, 4);
});

test("in family mode a rude word cannot be banked", () => {
  const banked = [false, true].map((family) => spell("shi", "t", { family }).state);
  assert.deepEqual(banked.map(({ words }) => words.length), [1, 0]);
});

test("held on, the ball rolls over a gap to a further one; let go, it drops in", () => {
  for (const [ticksHeld, letter] of [[30, "a"], [80, "b"], [Infinity, "c"]]) {
    const session = stage(SPELLDOWN, { ballX: 10, gaps: [[18, "a"], [34, "b"], [50, "c"]] });
    session.act("right");
    if (ticksHeld < Infinity) {
      run(session, ticksHeld);
      session.act("release");
    }
    assert.equal(runUntil(session, "letter-taken").at(-1).word, letter);
  }
});

/** Every offer met in following the letters at random, as far as they lead. */
function* offers(seed, settings) {
  const { state, context } = startSession(SPELLDOWN, seed, settings);
  const { common, own } = context.lexicon;
  const random = createRandom(seed);
  while (true) {
    state.nextRow = state.word.length % 2;
    state.ball.x = pick(random, [5, 19, 31, 43, 55]);
    offerLetters(state, context);
    const row = nextRowOf(state);
    yield { word: state.word, row, x: state.ball.x, lexicon: context.lexicon };
    const longer = row.gaps.map((gap) => state.word + gap.letter)
      .filter((text) => [common, own].some((words) => words?.cursor().step(text)?.next));
    if (longer.length === 0) return;
    state.word = pick(random, longer);
  }
}

test("a gap beside the ball always continues a common word, and no rare word is a trap", () => {
  let decoys = 0;
  for (let seed = 0; seed < 600; seed++) {
    for (const { word, row, x, lexicon } of offers(seed, { difficulty: DIFFICULTIES[seed % 3] })) {
      const leads = (gap) => lexicon.common.hasPrefix(word + gap.letter);
      assert.ok(gapsBeside(row, x).some(leads), word);
      for (const gap of row.gaps.filter((gap) => !leads(gap))) {
        assert.ok(!lexicon.accepted.hasPrefix(word + gap.letter), word + gap.letter);
        decoys++;
      }
    }
  }
  assert.ok(decoys > 100);
});

test("a rude word is not offered on the way to a polite one", () => {
  for (let seed = 0; seed < 200; seed++) {
    const { state, context } = startSession(SPELLDOWN, seed);
    state.word = "ti";
    offerLetters(state, context);
    assert.ok(!context.lexicon.clean.has("tit") && context.lexicon.common.has("title"));
    assert.ok(nextRowOf(state).gaps.every((gap) => gap.letter !== "t"));
  }
});

test("a player's own words are offered often, and make the run unranked", () => {
  const settings = { ownWords: ["zyzzx"] };
  const starts = Array.from({ length: 20 }, (_, seed) => offers(seed, settings).next().value);
  assert.ok(starts.filter(({ row }) => row.gaps.some((gap) => gap.letter === "z")).length >= 15);
  const { session, state } = spell("zyzz", "x", settings);
  assert.deepEqual([state.words[0].word, session.outcome.rankable], ["zyzzx", false]);
});
