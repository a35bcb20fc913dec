import assert from "node:assert/strict";
import { test } from "node:test";
import { PRACTICE } from "../../../formats/saves/practice.ts";
import { NEW_WORDS, WORD_BOOK } from "../../../formats/saves/word_book.ts";
import { currentRules } from "../../../rules/games.ts";
import { createSetup, Session } from "../../../rules/session.ts";
import { edition } from "../../../rules/testing.ts";
import { GAMES } from "../../games/table.ts";
import { Stored } from "../../platform/storage/stored.ts";
import { MemoryStorage } from "../../platform/testing.ts";
import { RecordStore } from "../../play/records/record_store.ts";
import { reportWords } from "../../play/records/recorder.ts";
import { Records } from "../../play/records/records.ts";
import { fileNewWords, recordWordBook } from "./store.ts";

/** The step of a card for MOON that was on step 3 and due, once it is made after `hints`. */
function stepAfter(hints) {
  const disk = new MemoryStorage().open();
  const open = (format) => new Stored(format, disk);
  const [records, cards] = [new Records(new RecordStore(disk)), open(PRACTICE)];
  const saves = { wordBook: open(WORD_BOOK), practice: cards, newWords: open(NEW_WORDS) };
  cards.update(() => [{ word: "moon", language: "en", step: 3, due: "" }]);
  recordWordBook(records, saves);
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
  fileNewWords(saves);
  return cards.value.find(({ word }) => word === "moon").step;
}

test("a word that a hint gives away whole starts its practice again", () => {
  assert.deepEqual([0, 1, 2].map(stepAfter), [4, 4, 1]);
});
