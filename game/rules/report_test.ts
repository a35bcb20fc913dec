import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { idForLetter } from "./hand/rack.ts";
import { HAND } from "./hand/rules.ts";
import { listSettings } from "./list_settings.ts";
import { LISTEN, LISTEN_1 } from "./listen/rules.ts";
import { COMMANDS } from "./listen/state.ts";
import { tryWord } from "./listen/testing.ts";
import { IllegalRunError, replay } from "./playback.ts";
import { listWordNow } from "./rain/quiz.ts";
import { RAIN } from "./rain/rules.ts";
import { tileForLetter } from "./rain/state.ts";
import { withMarking } from "./report.ts";
import { edition, startSession } from "./testing.ts";

function start(rules, texts, settings = {}) {
  const list = { name: "Week 1", language: "en", entries: texts.map((text) => ({ text })) };
  return startSession(rules, 1, { ...listSettings(list), ...settings });
}

function reportOf(run, edition) {
  const { recording, seats } = withMarking(run);
  replay(recording, edition);
  return { seats };
}

const lineOf = ({ mark, typed, ...flags }) =>
  [mark, ...typed, ...["corrected", "shown", "tiles", "relaxed"].filter((flag) => flags[flag])]
    .join(" ");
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

test("a word spelled in a replayed hand had help, and one never dealt was not asked", () => {
  const session = start(HAND, ["don’t", "I", "misunderstanding"]);
  session.act("finish");
  session.act("replay");
  playInHand(session, "dont");
  assert.deepEqual(linesOf(session), ["helped shown", "not-asked", "not-asked"]);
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

test("a word spelled in a replayed level had help, as the scoreboard offered to show it", () => {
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
  assert.deepEqual(linesOf(session), ["helped shown"]);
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

test("Listen and spell 1 tells apart entries with the same letters, and claims only those", () => {
  const session = start(LISTEN_1, ["its", "it’s", "cat", "dog"], { difficulty: "hard" });
  for (; session.pace !== "over"; session.act("next")) {
    const { entry, isRetry } = session.state.turn;
    if (entry === 2) session.act("look") && session.act("cover");
    if (entry === 3) [..."dog"].forEach(() => session.act("hint"));
    tryWord(session, entry === 1 && !isRetry ? "zzz" : entry === 3 ? "" : undefined);
  }
  assert.deepEqual(linesOf(session).slice(1), [
    "misspelled zzz corrected",
    "helped shown",
    "helped",
  ]);
  assert.ok(reportOf(session.recording, edition).seats[0].every(({ lettersOnly }) => lettersOnly));
});

test("a test's report has each answer as typed, and says what was relaxed", () => {
  const settings = { activity: "test", dictated: true, ignoreCapitals: true, wordLimit: 4 };
  const session = start(LISTEN, ["until", "May", "it’s", "cat", "dog"], settings);
  for (const answer of ["untill", "may", "it's"]) tryWord(session, answer);
  session.act("pass");
  const lines = ["misspelled untill", "spelled may relaxed", "spelled", "missed", "not-asked"];
  assert.deepEqual(linesOf(session), lines);
});

test("for any list and any keys, Spelled means a first answer, unaided, as written", async () => {
  const character = fc.constantFrom(..."aAeéÉßя'’-");
  const text = fc.array(character, { maxLength: 2 }).map((rest) => `e${rest.join("")}`);
  // Random keys would hardly ever be right, so some steps type the word, or nearly.
  const slips = [
    (word) => word,
    (word) => word,
    (word) => word.toLowerCase(),
    (word) => word.normalize("NFD").replace(/\p{M}|['’-]/gu, ""),
    (word) => word + word.at(-1),
  ];
  const step = fc.oneof(
    fc.constantFrom(...COMMANDS, "next", "next", "cover"),
    fc.constantFrom(...slips),
    fc.oneof(character, fc.constant(" ")).map((key) => key.codePointAt(0)),
  );
  const settings = fc.record({
    activity: fc.constantFrom("learn", "practise", "practise", "test"),
    tiles: fc.constantFrom(false, false, true),
  });
  // The rule again, by other means: a pattern in which a small letter allows its capital.
  const patternOf = (word) =>
    new RegExp(
      `^ *${
        [...word].map((letter) =>
          "'’".includes(letter)
            ? "['’]"
            : letter === "ß"
            ? "ß"
            : `[${letter}${letter.toUpperCase()}]`
        ).join("")
      } *$`,
    );
  const seen = new Set();
  await fc.assert(
    fc.property(
      fc.array(text, { minLength: 1, maxLength: 4 }),
      settings,
      fc.array(step, { size: "+1" }),
      (texts, settings, steps) => {
        const list = { name: "", language: "cy", entries: texts.map((text) => ({ text })) };
        const session = startSession(LISTEN, 1, { ...listSettings(list), ...settings });
        const earned = texts.map(() => undefined);
        const aided = new Set(settings.tiles || settings.activity === "learn" ? texts : []);
        for (const step of steps) {
          const actions = typeof step !== "function" ? [step] : [
            ...[...step(session.state.turn.word)].map((key) => key.codePointAt(0)),
            "submit",
          ];
          for (const action of actions) {
            const { entry, word, typed } = session.state.turn;
            const isRight = patternOf(word).test(typed.map(({ letter }) => letter).join(""));
            if (!session.act(action)) continue;
            if (action === "submit") earned[entry] ??= isRight && !aided.has(word);
            const isShown = session.state.phase === "wrong";
            if (isShown || ["hint", "look", "tiles"].includes(action)) aided.add(word);
          }
        }
        const marks = reportOf(session.recording, edition).seats[0].map(({ mark }) => mark);
        assert.deepEqual(marks.map((mark) => mark === "spelled"), earned.map(Boolean));
        for (const mark of marks) seen.add(mark);
      },
    ),
    { seed: 1, numRuns: 500 },
  );
  assert.equal(seen.size, 5);
});

test("a replay that the rules could not have made has no report", () => {
  const { recording } = start(LISTEN, ["cat"]);
  const moves = [{ tick: 0, action: "next" }];
  assert.throws(() => reportOf({ ...recording, moves }, edition), IllegalRunError);
});
