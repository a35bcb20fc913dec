import assert from "node:assert/strict";
import { test } from "node:test";
import { kindText } from "./run_line.tsx";

test("a kind is named in a player's words, and unlike kinds stay apart", () => {
  const kinds = [
    ["listen", "normal, test, own lists, rules 2", "Test"],
    ["listen", "normal, own lists, rules 2", "Practise"],
    ["listen", "normal, learn, own lists, fr, rules 2", "Learn, Français"],
    ["listen", "hard, own lists", "Hard, Old rules"],
    ["rain", "easy, calm, own lists", "Easy, Calm, Own lists"],
    ["rain", "daily", "Daily"],
  ];
  for (const [game, kind, text] of kinds) assert.equal(kindText(game, kind), text);
});
