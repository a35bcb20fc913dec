import assert from "node:assert/strict";
import { test } from "node:test";
import { currentRules } from "../../rules/games.ts";
import { currentEdition } from "../../rules/lexicon.ts";
import { duelSetup } from "./duel_plays.ts";

test("a duel on newer rules or a newer word list is refused by name", () => {
  const dealing = {
    seed: 1,
    rulesVersion: currentRules("hand").version,
    edition: currentEdition().edition,
  };
  const terms = { difficulty: "normal", hands: 3, family: false };
  assert.equal(duelSetup(dealing, terms).edition, currentEdition().edition);
  for (const field of ["rulesVersion", "edition"]) {
    const newer = { ...dealing, [field]: dealing[field] + 1 };
    assert.throws(() => duelSetup(newer, terms), { problem: "newer" }, field);
  }
});
