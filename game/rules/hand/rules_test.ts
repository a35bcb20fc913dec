import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { textOf } from "../letters.ts";
import { replay } from "../playback.ts";
import { edition } from "../testing.ts";
import { idForLetter } from "./rack.ts";
import { HAND } from "./rules.ts";
import { firstAttempts } from "./state.ts";
import { perform, play, sorted, startHand, type } from "./testing.ts";

function finishSeries(session) {
  while (session.act("finish") && session.act("next"));
  perform(session, "end");
}

test("a played word leaves the other letters, and reports its sum", () => {
  const session = startHand({ letters: "aqllmui" });
  const { sum, total, left } = play(session, "quail");
  assert.deepEqual(sum, { value: 14, length: 5, bonus: 0, points: 70 });
  assert.deepEqual([total, sorted(left), textOf(session.state.rack)], [70, "lm", left]);
  assert.equal(play(startHand({ letters: "nhoydwee" }), "honey").type, "scored");
});

test("a refusal names its cause and changes nothing", () => {
  const cases = [
    [{ letters: "raaappetu" }, "rapture", "not-in-hand", { letter: "r", held: 1 }],
    [{ letters: "aple" }, "apple", "not-in-hand", { letter: "p", held: 1 }],
    [{ letters: "aple" }, "pales", "not-in-hand", { letter: "s", held: 0 }],
    [{ letters: "aple" }, "lpae", "not-a-word"],
    [{ letters: "aple" }, "a", "too-short"],
    [{ letters: "aple", difficulty: "hard" }, "ape", "too-short"],
    [{ letters: "hist", family: true }, "shit", "not-a-word"],
  ];
  for (const [settings, word, refusal, shortage] of cases) {
    const session = startHand(settings);
    const before = structuredClone(session.state);
    const event = play(session, word);
    assert.deepEqual([event.word, event.refusal, event.shortage], [word, refusal, shortage]);
    assert.deepEqual(session.state, before);
  }
});

test("a word of exactly the shortest length scores", () => {
  assert.equal(play(startHand({ letters: "aplez", difficulty: "hard" }), "pale").type, "scored");
});

test("a second submit does nothing", () => {
  const session = startHand({ letters: "catcats" });
  play(session, "cat");
  assert.equal(session.act("submit"), false);
  assert.equal(session.outcome.score, 15);
});

test("the bonus needs the whole hand as dealt, and using every letter ends the hand", () => {
  const whole = startHand({ letters: "waybill" });
  play(whole, "waybill");
  assert.deepEqual([whole.outcome.score, whole.state.phase], [155, "review"]);
  const parts = startHand({ letters: "waybill" });
  play(parts, "way");
  play(parts, "bill");
  assert.deepEqual([parts.outcome.score, parts.state.phase], [27 + 24, "review"]);
});

test("tiles go back by undo, by clear, or by being chosen again", () => {
  const session = startHand({ letters: "stream" });
  type(session, "master");
  for (const [action, word] of [["undo", "maste"], [0, "mate"], ["clear", ""]]) {
    perform(session, action);
    assert.equal(textOf(session.state.word), word);
  }
  assert.equal(session.act("undo"), false);
});

test("a tile that comes free replaces the phantom of its letter", () => {
  const session = startHand({ letters: "aple" });
  type(session, "pap");
  perform(session, 1);
  assert.deepEqual(session.state.word, [{ id: 0, letter: "a" }, { id: 1, letter: "p" }]);
  assert.equal(
    session.act(idForLetter({ rack: [], word: [] }, "l", session.context.lexicon.language)),
    false,
  );
});

test("a shuffle changes the order of the rack and nothing else", () => {
  const session = startHand({ letters: "stream" });
  type(session, "me");
  perform(session, "shuffle");
  const { rack, word } = session.state;
  assert.notEqual(textOf(rack), "stream");
  assert.deepEqual([sorted(textOf(rack)), textOf(word)], [sorted("stream"), "me"]);
});

test("finishing plays a good word left on the table, and drops a bad one", () => {
  for (const [word, score] of [["way", 27], ["wya", 0]]) {
    const session = startHand({ letters: "waybill" });
    type(session, word);
    perform(session, "finish");
    assert.deepEqual([session.outcome.score, session.state.phase], [score, "review"]);
  }
});

test("a replayed hand has the same letters, and adds nothing to the series", () => {
  const session = startHand({ letters: "waybill" });
  play(session, "way");
  perform(session, "finish", "replay");
  assert.equal(textOf(session.state.rack), "waybill");
  play(session, "waybill");
  assert.deepEqual(session.outcome.words, [{ word: "way", points: 27 }]);
});

test("a hand does not depend on how the ones before it were played", () => {
  const [idle, busy] = [startHand(), startHand()];
  perform(idle, "finish", "next");
  perform(busy, "shuffle", "hint", "finish", "replay", "finish", "next");
  assert.deepEqual(busy.state.rack, idle.state.rack);
});

test("hints come a step at a time, mark the hand, and start afresh after a word", () => {
  const session = startHand({ letters: "arbze", difficulty: "easy" });
  for (const step of ["length", "first-letter", "word"]) {
    perform(session, "hint");
    assert.deepEqual({ ...session.state.hint }, { word: "zebra", isOwn: false, step });
  }
  assert.equal(session.act("hint"), false);
  play(session, "be");
  assert.deepEqual([session.state.hint, session.state.attempt.hinted], [null, true]);
});

test("with no word to hint at, the hand is not marked", () => {
  const session = startHand({ letters: "qqq" });
  perform(session, "hint");
  assert.deepEqual(session.events.take().at(-1), { type: "no-hint" });
  assert.equal(session.state.attempt.hinted, false);
});

test("an own word is hinted at first, scores though it is no English, and is marked", () => {
  const session = startHand({ ownWords: ["zorp"] });
  perform(session, "hint");
  assert.equal(session.state.hint.word, "zorp");
  assert.equal(play(session, "zorp").own, true);
  assert.equal(play(startHand({ ownWords: ["zorp"], letters: "cat" }), "cat").own, false);
});

test("the hint is for the word that the clue is for, though the list has an anagram of it", () => {
  const hints = [1, 2, 3, 4, 5, 6].map((seed) => {
    const session = startHand({ ownWords: ["listen", "silent"] }, seed);
    perform(session, "hint");
    const { hint, attempt } = session.state;
    assert.deepEqual(hint, { word: attempt.deal.ownWord, isOwn: true, step: "first-letter" });
    return hint.word;
  });
  assert.equal(new Set(hints).size, 2);
});

test("two seats get the same hand, each after a hand-over", () => {
  const session = startHand({ opponent: "friend", letters: "waybill", hands: 1 });
  assert.equal(session.act(0), false);
  perform(session, "ready");
  play(session, "waybill");
  assert.deepEqual([session.state.phase, session.state.attempt.seat], ["hand-over", 1]);
  perform(session, "ready");
  assert.equal(textOf(session.state.rack), "waybill");
  play(session, "wall");
  perform(session, "finish");
  assert.deepEqual(firstAttempts(session.state, 1)[0].words, [{ word: "wall", points: 28 }]);
  assert.deepEqual([session.act("replay"), session.act("next")], [false, false]);
  perform(session, "end");
  assert.equal(session.pace, "over");
});

test("a match of two seats scores as its winner's series", () => {
  const session = startHand({ opponent: "friend", letters: "waybill" });
  perform(session, "ready", "finish", "ready");
  play(session, "waybill");
  assert.equal(session.outcome.score, 155);
});

test("only five unhinted solo hands on a set difficulty are rankable", () => {
  const cases = [
    [{}, [], true],
    [{ difficulty: "hard", family: true }, [], true],
    [{}, ["finish", "replay", "hint"], true],
    [{}, ["hint"], false],
    [{ hands: 4 }, [], false],
    [{ hands: 6 }, [], false],
    [{ opponent: "beginner" }, [], false],
    [{ letters: "waybill" }, [], false],
    [{ custom: { size: 7, shortest: 2 } }, [], false],
    [{ ownWords: ["cat"] }, [], false],
  ];
  for (const [settings, actions, rankable] of cases) {
    const session = startHand(settings);
    perform(session, ...actions);
    finishSeries(session);
    assert.equal(session.outcome.rankable, rankable, JSON.stringify([settings, actions]));
  }
  const short = startHand();
  perform(short, "finish", "end");
  assert.equal(short.outcome.rankable, false);
});

test("settings out of range are refused", () => {
  const cases = [
    { custom: { size: 2, shortest: 2 } },
    { custom: { size: 16, shortest: 2 } },
    { custom: { size: 4, shortest: 5 } },
    { letters: "ab" },
    { letters: "WAYBILL" },
    { hands: 0 },
    { names: ["a", "b", "c"] },
  ];
  for (const settings of cases) assert.throws(() => startHand(settings), { name: "ValiError" });
});

test("under any actions no tile is lost, a refused action changes nothing, and replay agrees", async () => {
  const action = fc.oneof(
    { arbitrary: fc.integer({ min: 0, max: 6 }), weight: 6 },
    { arbitrary: fc.constant("submit"), weight: 3 },
    { arbitrary: fc.integer({ min: -1, max: 45 }), weight: 1 },
    { arbitrary: fc.constantFrom(...HAND.commands), weight: 2 },
  );
  const actions = fc.array(action, { maxLength: 200, size: "max" });
  await fc.assert(
    fc.property(fc.constantFrom("none", "friend"), fc.nat(), actions, (opponent, seed, actions) => {
      const session = startHand({ opponent }, seed);
      for (const action of actions) {
        const before = JSON.stringify(session.state);
        if (!session.act(action)) assert.equal(JSON.stringify(session.state), before);
        const { rack, attempt: { words, deal } } = session.state;
        const played = words.map(({ word }) => word).join("");
        assert.equal(sorted(textOf(rack) + played), sorted(deal.letters));
        session.tick();
      }
      assert.deepEqual(replay(session.recording, edition).state, session.state);
    }),
    { seed: 4, numRuns: 100 },
  );
});
