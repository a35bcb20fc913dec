import assert from "node:assert/strict";
import { test } from "node:test";
import { PRACTICE } from "../../../formats/saves/practice.ts";
import { RUNS } from "../../../formats/saves/runs.ts";
import { WORD_BOOK } from "../../../formats/saves/word_book.ts";
import { currentRules } from "../../../rules/games.ts";
import { createSetup, Session } from "../../../rules/session.ts";
import { edition } from "../../../rules/testing.ts";
import { GAMES } from "../../games/table.ts";
import { Stored } from "../../platform/stored.ts";
import { reportWords } from "../../play/recorder.ts";
import { Records } from "../../play/records.ts";
import { keepWordBook } from "./store.ts";

/** The step of a card for MOON that was on step 3 and due, once it is made after `hints`. */
function stepAfter(hints) {
  const values = new Map();
  const storage = { getItem: (key) => values.get(key) ?? null, setItem: values.set.bind(values) };
  const open = (format) => new Stored(format, () => storage);
  const [records, cards] = [new Records(open(RUNS)), open(PRACTICE)];
  cards.update(() => [{ word: "moon", language: "en", step: 3, due: "" }]);
  keepWordBook(records, open(WORD_BOOK), cards);
  const session = new Session(
    createSetup(currentRules("hand"), 1, { ownWords: ["moon"] }),
    edition,
  );
  reportWords(records, session, GAMES.hand);
  const act = (action) => (assert.ok(session.act(action)), session.events.flush());
  for (let hint = 0; hint < hints; hint++) act("hint");
  for (const letter of "moon") {
    const { rack, word } = session.state;
    act(rack.find((tile) => tile.letter === letter && !word.includes(tile)).id);
  }
  act("submit");
  return cards.value.find(({ word }) => word === "moon").step;
}

test("a word that a hint gives away whole starts its practice again", () => {
  assert.deepEqual([0, 1, 2].map(stepAfter), [4, 4, 1]);
});
