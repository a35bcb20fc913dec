import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { openEdition } from "../../../scripts/edition.ts";
import { GAME_IDS } from "../../rules/games.ts";
import { replay } from "../../rules/playback.ts";
import { editionOf } from "../../rules/session.ts";
import { parseChallenge } from "../challenge.ts";
import RUNS from "./runs.json" with { type: "json" };

test("every game has a sample replay and a sample link", () => {
  const wanted = GAME_IDS.flatMap((game) => [`${game}.replay`, `${game}.link`]);
  assert.deepEqual(wanted.filter((name) => !RUNS[name]), []);
});

for (const [name, expected] of Object.entries(RUNS)) {
  test(`${name} plays to the words, score and state that it was recorded with`, async () => {
    const recording = parseChallenge(readFileSync(new URL(name, import.meta.url), "utf8"));
    const edition = await openEdition(editionOf(recording.setup));
    const { outcome, pace, state } = replay(recording, edition);
    assert.equal(pace, "over");
    assert.deepEqual({
      score: outcome.score,
      words: outcome.words.map(({ word, points }) => `${word} ${points}`).join(", "),
      stateSha256: createHash("sha256").update(JSON.stringify(state)).digest("hex"),
    }, expected);
  });
}
