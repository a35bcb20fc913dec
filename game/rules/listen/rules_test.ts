import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { openEdition } from "../../../scripts/edition.ts";
import { textOf } from "../letters.ts";
import { currentEdition } from "../lexicon.ts";
import { listSettings } from "../list_settings.ts";
import { createSetup, Session } from "../session.ts";
import { edition, startSession } from "../testing.ts";
import { LISTEN, LISTEN_1 } from "./rules.ts";
import { COMMANDS } from "./state.ts";
import { tryWord } from "./testing.ts";

const EDITIONS = {
  en: edition,
  fr: await openEdition(currentEdition("fr")),
  de: await openEdition(currentEdition("de")),
};

const TEXTS = ["don’t", "I", "a lot", "misunderstanding", "February", "café"];

function start(texts, { rules = LISTEN, seed = 1, language = "en", ...settings } = {}) {
  const list = { name: "", language, entries: texts.map((text) => ({ text })) };
  const setup = createSetup(rules, seed, { ...settings, ...listSettings(list) });
  return new Session(setup, EDITIONS[setup.settings.language]);
}

test("version 1 asks every entry once, without its marks, at each difficulty", () => {
  for (const [difficulty, extra] of [["easy", 0], ["normal", 3], ["hard"]]) {
    const session = start(TEXTS, { rules: LISTEN_1, difficulty });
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

test("a hint keeps what is right, places the next letter, and halves the points", () => {
  const session = start(["knife"]);
  const { turn } = session.state;
  for (const letter of "kin") session.act(letter.codePointAt(0));
  session.act("hint");
  assert.equal(textOf(turn.typed), "kn");
  tryWord(session, "ife");
  assert.equal(session.outcome.score, 5);
});

test("a look halves the points too, as it did not in version 1", () => {
  const scoreOf = (rules) => {
    const session = start(["cat"], { rules });
    for (const action of ["look", "cover"]) session.act(action);
    tryWord(session);
    return session.outcome.score;
  };
  assert.deepEqual([LISTEN, LISTEN_1].map(scoreOf), [5, 10]);
});

test("a word that is shown cannot be typed until it is covered", () => {
  const session = start(["cat"]);
  assert.ok(session.act("look") && !session.act(99) && !session.act("next"));
  assert.ok(session.act("cover") && session.act(99));
});

test("Learn shows each word in the list's order, and asks a wrong one again at once", () => {
  const session = start(["Ann", "où"], { activity: "learn", language: "fr" });
  const seen = [];
  for (const answer of ["ann", "Ann", "où"]) {
    seen.push(`${session.state.turn.word} ${session.state.phase}`);
    session.act("cover");
    tryWord(session, answer);
    session.act("next");
  }
  assert.deepEqual([...seen, session.pace], ["Ann looking", "Ann spelling", "où looking", "over"]);
});

test("a run may ask only some words of its list", () => {
  const session = start(TEXTS, { only: [4, 1, 99] });
  for (; session.pace !== "over"; session.act("next")) tryWord(session);
  assert.deepEqual(session.outcome.words.map(({ word }) => word).sort(), ["February", "I"]);
  assert.ok(session.isFinished);
});

test("a test gives no help and no second try, and no event of it tells right from wrong", () => {
  const session = start(TEXTS, { activity: "test", dictated: true, wordLimit: 3 });
  assert.deepEqual(["hint", "look", "tiles", "submit"].filter((help) => session.act(help)), []);
  tryWord(session, "dont");
  tryWord(session, "I");
  assert.ok(!session.isFinished && session.act("pass") && session.isFinished);
  assert.deepEqual([session.pace, session.outcome.words], ["over", [{ word: "I", points: 1 }]]);
  const types = new Set(session.events.take().map(({ type }) => type));
  assert.deepEqual([...types], ["asked", "taken", "answered", "passed", "ended"]);
});

for (
  const [language, text, right, wrong, settings] of [
    ["en", "until", ["until", "Until", "UNTIL", " until "], ["untill", "un til"]],
    ["en", "it’s", ["it's", "it`s", "it’s"], ["its", "it s"]],
    ["en", "co-operate", ["co–operate"], ["cooperate", "co operate"]],
    ["en", "a lot", ["a  lot"], ["alot"]],
    ["en", "February", ["FEBRUARY"], ["february"]],
    ["en", "February", ["february"], ["febuary"], { ignoreCapitals: true }],
    ["en", "CAT", ["cat", "Cat"], []],
    ["fr", "où", ["ou\u0300", "OÙ"], ["ou", "oú"]],
    ["fr", "cœur", [], ["coeur"]],
    ["fr", "Œuf à", ["Oeuf a", "OEUF á"], ["oeuf a"], { ignoreAccents: true }],
    ["de", "Straße", ["STRAẞE"], ["Strasse", "STRASSE"]],
    ["it", "perché", [], ["perchè"]],
    ["uk", "м’яч", ["м'яч", "Мʼяч"], ["мяч"]],
    ["el", "φως", ["ΦΩΣ"], ["φωσ"]],
    ["tr", "ılık", ["ILIK"], ["ilik", "İLİK"]],
  ]
) {
  test(`${text} is right as ${right} and wrong as ${wrong}`, () => {
    const isRight = (answer) => {
      const session = start([text], { language, ...settings });
      tryWord(session, answer);
      return session.state.phase === "right";
    };
    assert.deepEqual([text, ...right, ...wrong].filter(isRight), [text, ...right]);
  });
}

test("after any moves at all, hints alone finish the list", async () => {
  const action = fc.oneof(fc.constantFrom(...COMMANDS), fc.nat(12), fc.nat(300));
  const difficulty = fc.constantFrom("easy", "normal", "hard");
  await fc.assert(
    fc.property(
      fc.array(action, { size: "+1" }),
      difficulty,
      fc.nat(),
      fc.constantFrom(LISTEN_1, LISTEN),
      (actions, difficulty, seed, rules) => {
        const session = start(TEXTS, { rules, difficulty, seed });
        for (const action of actions) session.act(action);
        for (let step = 0; step < 200; step++) {
          const { typed, word } = session.state.turn;
          const step = textOf(typed) === word ? "submit" : "hint";
          ["cover", step, "next"].some((action) => session.act(action));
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
