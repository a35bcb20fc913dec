import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { openEdition } from "../../../scripts/edition.ts";
import { GAME_IDS } from "../../rules/games.ts";
import { editionOf } from "../../rules/session.ts";
import { DIFFICULTIES } from "../../rules/settings.ts";
import { parseChallenge } from "../challenge.ts";
import FIRST_RUNS from "./runs.json" with { type: "json" };
import { transcribe } from "./transcript_testing.ts";
import TRANSCRIPTS from "./transcripts.json" with { type: "json" };

const read = (name) => parseChallenge(readFileSync(new URL(name, import.meta.url), "utf8"));

test("every game has a sample link, and a sample run at each difficulty", () => {
  const names = Object.keys(TRANSCRIPTS);
  const kinds = names.map(read).map(({ setup }) =>
    `${setup.rules.game} ${setup.settings.difficulty}`
  );
  const wanted = GAME_IDS.flatMap((game) => [
    `${game}.link`,
    ...DIFFICULTIES.map((difficulty) => `${game} ${difficulty}`),
  ]);
  assert.deepEqual(wanted.filter((kind) => ![...names, ...kinds].includes(kind)), []);
});

for (const [name, transcript] of Object.entries(TRANSCRIPTS)) {
  test(`${name} plays to the words, score and events that it was recorded with`, async () => {
    // The first release's file also holds a hash of the inner state, which is free to change.
    const { stateSha256: _, ...released } = FIRST_RUNS[name] ?? {};
    const recording = read(name);
    const edition = await openEdition(editionOf(recording.setup));
    assert.deepEqual(transcribe(recording, edition), { ...transcript, ...released });
  });
}
