import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { textOf } from "../letters.ts";
import { listSettings } from "../list_settings.ts";
import { startSession } from "../testing.ts";
import { LISTEN } from "./rules.ts";
import { COMMANDS } from "./state.ts";
import { tryWord } from "./testing.ts";

const TEXTS = ["don’t", "I", "a lot", "misunderstanding", "February", "café"];

function start(texts, difficulty = "hard", seed = 1) {
  const list = { name: "", language: "en", entries: texts.map((text) => ({ text })) };
  return startSession(LISTEN, seed, { difficulty, ...listSettings(list) });
}

test("every entry is asked once, without its marks, at each difficulty", () => {
  for (const [difficulty, extra] of [["easy", 0], ["normal", 3], ["hard"]]) {
    const session = start(TEXTS, difficulty);
    while (session.pace !== "over") {
      const { tiles, word } = session.state.turn;
      assert.equal(tiles.length, extra === undefined ? 26 : word.length + extra);
      assert.ok(word.length < 2 || textOf(tiles) !== word);
      tryWord(session);
      assert.ok(session.act("next"));
    }
    assert.deepEqual(
      session.outcome.words.map(({ word }) => word).sort(),
      ["alot", "cafe", "dont", "february", "i", "misunderstanding"],
    );
    assert.equal(session.outcome.score, 60);
  }
});

test("a wrong word comes back three words later, and again until it is right", () => {
  const session = start(TEXTS);
  const { word } = session.state.turn;
  const asked = [];
  for (let wrong = 0; session.pace !== "over"; session.act("next")) {
    const isIt = session.state.turn.word === word;
    asked.push(isIt ? "x" : ".");
    tryWord(session, isIt && wrong++ < 3 ? `${word}z` : undefined);
  }
  assert.equal(asked.join(""), "x...x..xx");
  assert.equal(session.outcome.score, 53);
});

test("a hint keeps what is right, fixes the next letter, and halves the points", () => {
  const session = start(["knife"], "easy");
  const { turn } = session.state;
  for (const letter of "kin") session.act(turn.tiles.find((tile) => tile.letter === letter).id);
  session.act("hint");
  assert.equal(textOf(turn.typed), "kn");
  assert.ok(!session.act("undo") && !session.act(turn.typed[0].id));
  tryWord(session, "ife");
  assert.equal(session.outcome.score, 5);
});

test("a word is shown once a turn, and cannot be typed until it is covered", () => {
  const session = start(["cat"]);
  assert.ok(session.act("look") && !session.act(0) && !session.act("next"));
  assert.ok(session.act("cover") && !session.act("look") && session.act(0));
});

test("after any moves at all, hints alone finish the list", async () => {
  const action = fc.oneof(fc.constantFrom(...COMMANDS), fc.nat(12));
  const difficulty = fc.constantFrom("easy", "normal", "hard");
  await fc.assert(
    fc.property(
      fc.array(action, { size: "+1" }),
      difficulty,
      fc.nat(),
      (actions, difficulty, seed) => {
        const session = start(TEXTS, difficulty, seed);
        for (const action of actions) session.act(action);
        for (let step = 0; step < 200; step++) {
          ["cover", "hint", "submit", "next"].some((action) => session.act(action));
        }
        assert.deepEqual([session.pace, session.outcome.words.length], ["over", TEXTS.length]);
      },
    ),
    { seed: 1 },
  );
});

test("with no list, it asks ten words that children know", () => {
  const { state, context } = startSession(LISTEN, 3);
  assert.equal(state.entries.filter(({ text }) => context.lexicon.children.has(text)).length, 10);
});
