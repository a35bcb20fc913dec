import assert from "node:assert/strict";
import { test } from "node:test";
import { idForLetter } from "./hand/rack.ts";
import { HAND } from "./hand/rules.ts";
import { listSettings } from "./list_settings.ts";
import { LISTEN } from "./listen/rules.ts";
import { tryWord } from "./listen/testing.ts";
import { IllegalRunError } from "./playback.ts";
import { listWordNow } from "./rain/quiz.ts";
import { RAIN } from "./rain/rules.ts";
import { tileForLetter } from "./rain/state.ts";
import { reportOf } from "./report.ts";
import { edition, startSession } from "./testing.ts";

function start(rules, texts, settings = {}) {
  const list = { name: "Week 1", language: "en", entries: texts.map((text) => ({ text })) };
  return startSession(rules, 1, { ...listSettings(list), ...settings });
}

const lineOf = ({ mark, typed, corrected, shown }) =>
  [mark, ...typed, corrected && "corrected", shown && "shown"].filter(Boolean).join(" ");
const linesOf = (session, seat = 0) => reportOf(session.recording, edition).seats[seat].map(lineOf);

function playInHand(session, word) {
  const { state } = session;
  for (const letter of word) {
    session.act(idForLetter(state, letter, session.context.lexicon.language));
  }
  session.act("submit");
}

const HANDS = {
  "spelled": ["friend"],
  "helped": [":hint", ":hint", "friend"],
  "misspelled freind frend": ["freind", "frend", "freind", ":finish"],
  "misspelled freind corrected": ["freind", "friend"],
  "missed": ["xq", "red", ":finish"],
  "not-asked": ["xq"],
};

for (const [line, steps] of Object.entries(HANDS)) {
  test(`in Hand, ${steps.join(", ")} is: ${line}`, () => {
    const session = start(HAND, ["Friend"]);
    for (const step of steps) {
      if (step.startsWith(":")) session.act(step.slice(1));
      else playInHand(session, step);
    }
    assert.deepEqual(linesOf(session), [line]);
  });
}

test("a word spelled in a replayed hand is spelled, and one never dealt was not asked", () => {
  const session = start(HAND, ["don’t", "I", "misunderstanding"]);
  session.act("finish");
  session.act("replay");
  playInHand(session, "dont");
  assert.deepEqual(linesOf(session), ["spelled", "not-asked", "not-asked"]);
});

test("two friends have a sheet each", () => {
  const session = start(HAND, ["friend"], { opponent: "friend" });
  for (const action of ["ready", "hint", "finish", "ready"]) session.act(action);
  playInHand(session, "friend");
  assert.deepEqual([linesOf(session, 0), linesOf(session, 1)], [["missed"], ["spelled"]]);
});

test("a replay from before lists had written forms is reported by its words", () => {
  const session = startSession(HAND, 1, { ownWords: ["friend"] });
  playInHand(session, "friend");
  assert.deepEqual(linesOf(session), ["spelled"]);
});

/** Moves Calm's sky until it holds the clued word, and takes `letters` of it. */
function takeInRain(session, letters) {
  const { state, context } = session;
  const isUp = () => context.lexicon.own.longestFrom(state.falling.map((t) => t.letter).join(""));
  while (!isUp()) assert.ok(session.act("advance"));
  for (const letter of letters) session.act(tileForLetter(state, letter).id);
}

function endLevel(session) {
  while (session.act("advance"));
}

test("Calm Rain can be stopped at any time, with no blame for words still to come", () => {
  const texts = ["zorblat", "quixel", "jumbox"];
  const session = start(RAIN, texts, { calm: true });
  const first = listWordNow(session.state).word;
  while (listWordNow(session.state).word === first) session.act("advance");
  assert.deepEqual(linesOf(session), texts.map((text) => text === first ? "missed" : "not-asked"));
});

test("a word spelled in a replayed level counts, though that round does not", () => {
  const session = start(RAIN, ["zorblat"], { calm: true, difficulty: "easy" });
  // The sky holds a long word for children, which passes the level.
  while (session.outcome.score < 19) {
    const word = session.context.lexicon.children
      .longestFrom(session.state.falling.map(({ letter }) => letter).join(""));
    for (const letter of word ?? "") session.act(tileForLetter(session.state, letter).id);
    session.act("submit");
    assert.ok(session.act("advance"));
  }
  endLevel(session);
  assert.deepEqual(linesOf(session), ["missed"]);
  assert.ok(session.act("again"));
  takeInRain(session, "zorblat");
  session.act("submit");
  assert.ok(!session.outcome.words.some(({ word }) => word === "zorblat"));
  assert.deepEqual(linesOf(session), ["spelled"]);
});

test("in Rain, a wrong word is misspelled, but one cut short by the level's end is not", () => {
  for (const [isSubmitted, line] of [[true, "misspelled zorbalt"], [false, "missed"]]) {
    const session = start(RAIN, ["zorblat"], { calm: true });
    takeInRain(session, "zorbalt");
    if (isSubmitted) session.act("submit");
    endLevel(session);
    assert.deepEqual(linesOf(session), [line]);
  }
});

test("Listen and spell tells apart entries with the same letters, and notes a look", () => {
  const session = start(LISTEN, ["its", "it’s", "cat", "dog"], { difficulty: "hard" });
  for (; session.pace !== "over"; session.act("next")) {
    const { entry, isRetry } = session.state.turn;
    if (entry === 2) session.act("look") && session.act("cover");
    if (entry === 3) { while (session.act("hint")); }
    tryWord(session, entry === 1 && !isRetry ? "zzz" : entry === 3 ? "" : undefined);
  }
  assert.deepEqual(linesOf(session), [
    "spelled",
    "misspelled zzz corrected",
    "spelled shown",
    "helped",
  ]);
});

test("a replay that the rules could not have made has no report", () => {
  const { recording } = start(LISTEN, ["cat"]);
  const moves = [{ tick: 0, action: "next" }];
  assert.throws(() => reportOf({ ...recording, moves }, edition), IllegalRunError);
});
