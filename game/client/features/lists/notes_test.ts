import assert from "node:assert/strict";
import { test } from "node:test";
import { changeNote, dropRetyped, withNotes } from "./notes.ts";

const words = (...texts) => texts.map((text) => ({ text }));
const clueAfter = (before, after, removed) =>
  withNotes({ entries: words(after), removed }, [{ text: before, clue: "typed" }])[0].clue;

test("a corrected word keeps its clue, and another word does not get it", () => {
  const corrected = "freind friend,seperate separate,necesary necessary,ecole école,teh The";
  for (const pair of corrected.split(",")) {
    assert.equal(clueAfter(...pair.split(" ")), "typed", pair);
  }
  for (const pair of "house mouse,cat hat,bell ball,their there,friend enemy".split(",")) {
    assert.equal(clueAfter(...pair.split(" ")), undefined, pair);
  }
});

test("a real word's clue passes to it with an accent, but not to a word that is like it", () => {
  assert.equal(clueAfter("quiet", "quite", ["quiet"]), undefined);
  assert.equal(clueAfter("ecole", "école", ["ecole"]), "typed");
});

test("a deleted word's clue does not pass to a word that was already there", () => {
  const notes = changeNote([], { entries: words("quiet", "quite") }, {
    text: "quiet",
    clue: "not loud",
  });
  assert.deepEqual(withNotes({ entries: words("quite") }, notes), words("quite"));
});

test("a sentence typed for a corrected word joins its clue", () => {
  const entries = words("friend");
  const notes = changeNote([{ text: "freind", clue: "a pal" }], { entries }, {
    text: "friend",
    sentence: "Hi.",
  });
  assert.deepEqual(withNotes({ entries }, notes), [{
    text: "friend",
    clue: "a pal",
    sentence: "Hi.",
  }]);
});

test("of the text and the field, the one that was typed last is saved", () => {
  const pasted = [{ text: "cat", clue: "pasted" }];
  const saved = [{ text: "cat", clue: "old", sentence: "A cat." }];
  const notes = dropRetyped(saved, words("cat"), pasted);
  assert.deepEqual(withNotes({ entries: pasted }, notes), [{ ...pasted[0], sentence: "A cat." }]);

  const typed = changeNote(notes, { entries: pasted }, { text: "cat", clue: "typed" });
  const longer = [...pasted, ...words("hen")];
  assert.equal(withNotes({ entries: longer }, dropRetyped(typed, pasted, longer))[0].clue, "typed");
});
