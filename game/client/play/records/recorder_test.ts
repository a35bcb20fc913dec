import assert from "node:assert/strict";
import { test } from "node:test";
import { modelRun } from "../../../players/testing.ts";
import { listSettings } from "../../../rules/list_settings.ts";
import { GAMES } from "../../games/table.ts";
import { summarise } from "./recorder.ts";

test("a run's best word is kept as its list writes it", () => {
  for (const text of ["don’t", "a lot", "cat"]) {
    const settings = listSettings({ name: "", language: "en", entries: [{ text }] });
    assert.equal(summarise(modelRun("listen", 1, { settings }), GAMES.listen).bestWord, text);
  }
});
