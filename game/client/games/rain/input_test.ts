import assert from "node:assert/strict";
import { test } from "node:test";
import { STORM } from "../../../rules/rain/rules.ts";
import { startSession } from "../../../rules/testing.ts";
import { Run } from "../../play/run.ts";
import { describe } from "./events.ts";
import { takeTile } from "./input.ts";

test("a tile that the word cannot take is answered with the real reason", () => {
  function answerToTapping(letters) {
    const run = new Run(startSession(STORM, 1, { calm: true }), { now: () => 0 });
    run.state.falling = [...letters].map((letter, id) => ({ id, letter, column: id, bornAt: 0 }));
    let said;
    run.events.listen((event) => said = describe(event, run.session.context.lexicon));
    for (const { id } of run.state.falling) takeTile(run, id);
    return said;
  }
  assert.equal(answerToTapping("s??"), "Only one tapped blank in a word.");
  assert.equal(answerToTapping("e".repeat(16)), "No room for another letter.");
});
