import assert from "node:assert/strict";
import { test } from "node:test";
import { inDecentOrder, isRudeCode, readsRude } from "./decency.ts";
import { SPELLDOWN } from "./falldown/rules.ts";
import { offerLetters } from "./falldown/spelling.ts";
import { MYSTERY, nextRowOf } from "./falldown/state.ts";
import { runUntil, stage } from "./falldown/testing.ts";
import { tilesOf } from "./hand/rack.ts";
import { perform, play, sorted, startHand } from "./hand/testing.ts";
import { textOf } from "./letters.ts";
import { placeBatch } from "./rain/drops.ts";
import { RAIN } from "./rain/rules.ts";
import { BATCH_TICKS } from "./rain/spec.ts";
import { createRandom } from "./random.ts";
import { edition, startSession } from "./testing.ts";

const { lexicon } = startHand().context;
const OFFENSIVE = [
  ...edition.slurs,
  ...edition.words.words().filter((word) => !lexicon.clean.has(word)),
]
  .filter(({ length }) => length <= 15);
const PATTERN = new RegExp(OFFENSIVE.join("|"));

test("slurs, rude words and their look-alikes are found anywhere in a text", () => {
  for (const word of [...OFFENSIVE, "kkk", "fuk"]) {
    assert.ok(readsRude(lexicon, `zz${word}z`), word);
  }
  assert.ok(!readsRude(lexicon, "waybill"));
});

test("a rack is set in another order if it reads rude, and is otherwise left alone", () => {
  for (const word of OFFENSIVE) {
    const { rack, attempt } = startHand({ letters: word }).state;
    assert.doesNotMatch(textOf(rack), PATTERN);
    assert.deepEqual([attempt.deal.letters, sorted(textOf(rack))], [textOf(rack), sorted(word)]);
    // Replays name tiles by their ids.
    assert.ok(rack.every(({ id, letter }) => word[id] === letter));
  }
  assert.equal(textOf(inDecentOrder(lexicon, tilesOf("lliwbay"))), "lliwbay");
  assert.equal(textOf(startHand({ letters: "grapes" }).state.rack), "grapes");
});

test("no deal or shuffle reads rude", () => {
  assert.doesNotMatch(textOf(startHand({}, 2731).state.rack), PATTERN);
  for (const letters of ["ginger", "spice", "goads", "pow"]) {
    const session = startHand({ letters }, 7);
    for (let shuffles = 0; shuffles < 400; shuffles++) {
      perform(session, "shuffle");
      assert.doesNotMatch(textOf(session.state.rack), PATTERN);
    }
  }
});

test("the tiles left after a word do not close up into a rude one", () => {
  const session = startHand({ letters: "fuatck" });
  const { left } = play(session, "at");
  assert.deepEqual([sorted(left), textOf(session.state.rack)], ["cfku", left]);
  assert.doesNotMatch(left, PATTERN);
});

test("no batch of Rain reads rude", () => {
  for (let seed = 0; seed < 300; seed++) {
    const { drops } = startSession(RAIN, seed).state.round.sky;
    for (const batch of Map.groupBy(drops, ({ bornAt }) => bornAt).values()) {
      assert.doesNotMatch(textOf(batch.toSorted((a, b) => a.column - b.column)), PATTERN);
    }
  }
});

test("single letters do not stack up into a rude word, read either way", () => {
  for (const word of ["wog", "gow"]) {
    for (let seed = 0; seed < 100; seed++) {
      const [first, second, top] = tilesOf(word)
        .map((tile) => ({ ...tile, column: 7, bornAt: tile.id * BATCH_TICKS }));
      const [{ column }] = placeBatch(createRandom(seed), lexicon, [top], [first, second]);
      assert.ok(Math.abs(column - 7) > 1);
    }
  }
});

test("a row of Spelldown that would read rude hides a letter, which its gap still gives", () => {
  const { state, context } = startSession(SPELLDOWN, 0);
  state.nextRow = 1;
  let hidden = 0;
  for (let seed = 0; seed < 3000; seed++) {
    offerLetters(state, { ...context, seed });
    const letters = textOf(nextRowOf(state).gaps);
    assert.doesNotMatch(letters, PATTERN);
    if (letters.includes(MYSTERY)) hidden++;
  }
  assert.ok(hidden > 0 && hidden < 30, `${hidden} rows hide a letter`);

  const session = stage(SPELLDOWN, { ballX: 21, gaps: [[20, MYSTERY], [40, "q"]] });
  nextRowOf(session.state).gaps[0].hidden = "t";
  runUntil(session, "letter-taken");
  assert.equal(session.state.word, "t");
});

test("a code is rude with its vowels left out, or with digits for letters", () => {
  for (
    const code of ["BFCKXD", "KKKBDX", "XNGGRB", "BNGRXD", "F4GXBD", "XW4NKB", "CVNTBX", "FGTXBD"]
  ) {
    assert.ok(isRudeCode(edition, code), code);
  }
  for (const code of ["CD777V", "BXQZ3J"]) assert.ok(!isRudeCode(edition, code), code);
});
