import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { deno } from "../../../scripts/deno.ts";
import { outputOf } from "../../../scripts/pack/testing.ts";
import { copyCheckout } from "../../../scripts/test/checkout.ts";
import { tempFolder } from "../../../scripts/test/folder.ts";

/** All that docs/formats.md says a new version takes: a spec, and a place in the table. */
const VERSION_2 = `
  import { createRain } from "./rain/rules.ts";
  import { RAIN_1 } from "./rain/spec.ts";
  const normal = { ...RAIN_1.tuning.normal, targets: [100, 200], rowDelays: [12, 12] };
  const RAIN_2 = createRain({
    ...RAIN_1,
    version: 2,
    levelTicks: 2400,
    wordPoints: (value, length) => 10 * value + length,
    tuning: { ...RAIN_1.tuning, normal },
  });`;

/** Sends a run of each version through a replay, then watches, studies and races it. */
const PROBE = `
  import { Reel } from "./game/client/play/replays/reel.ts";
  import { dailySetup } from "./game/formats/api/daily.ts";
  import { makeReplay, parseReplay } from "./game/formats/replay.ts";
  import { Ghost } from "./game/players/ghost.ts";
  import { MODELS, playOut } from "./game/players/models.ts";
  import { Study } from "./game/players/rain/hindsight/mod.ts";
  import { rainPlayer } from "./game/players/rain/model_player.ts";
  import { currentRules, findRules } from "./game/rules/games.ts";
  import { wordValue } from "./game/rules/letters.ts";
  import { replay } from "./game/rules/playback.ts";
  import { createRandom } from "./game/rules/random.ts";
  import { Session } from "./game/rules/session.ts";
  import { edition, startSession } from "./game/rules/testing.ts";
  const withValue = ({ word, points }) => [points, wordValue(word, edition.language), word.length];
  const runs = [1, 2].map((version) => {
    const player = rainPlayer(MODELS.casual, createRandom(1));
    const played = playOut(startSession(findRules("rain", version), 1), player);
    const recording = parseReplay(makeReplay(played.recording));
    const reel = new Reel(recording, edition, { from: recording.ticks });
    const racer = new Session(recording.setup, edition);
    while (racer.pace === "running") racer.tick();
    const ghost = new Ghost(replay(recording, edition), edition);
    ghost.keepUpWith(racer);
    const { misses } = new Study(racer).finish();
    const [first] = played.state.finished;
    return {
      version: recording.setup.rules.version,
      level: [first.plan.levels, first.plan.target, racer.state.clock],
      scores: [played.outcome.score, reel.run.value.session.outcome.score, ghost.finalScore],
      firstLevel: [first.words.reduce((sum, { points }) => sum + points, 0), ghost.score],
      words: [...played.outcome.words, ...misses].map(withValue),
      misses: misses.length,
    };
  });
  const versions = [currentRules("rain").version, dailySetup("rain", "2027-03-10").rules.version];
  console.log(JSON.stringify({ runs, versions }));`;

test("a version of Rain added as the docs say leaves the old one whole, and both work", async () => {
  using folder = tempFolder();
  const cwd = folder.path;
  copyCheckout(cwd, [".build"]);
  const run = (...args) => outputOf(deno(args, { cwd }));
  await run("install", "--quiet");
  const table = join(cwd, "game", "rules", "games.ts");
  writeFileSync(table, VERSION_2 + readFileSync(table, "utf8").replace("[RAIN]", "[RAIN, RAIN_2]"));

  const { runs: [old, newer], versions } = JSON.parse(await run("eval", PROBE));
  assert.deepEqual(versions, [2, 1], "new runs use it, and dailies wait for an era");
  assert.deepEqual([old.version, old.level], [1, [10, 10, 3600]]);
  assert.deepEqual([newer.version, newer.level], [2, [2, 100, 2400]]);
  for (const { scores, firstLevel, misses } of [old, newer]) {
    assert.ok(scores[0] > 0 && misses > 0);
    assert.deepEqual([new Set(scores).size, new Set(firstLevel).size], [1, 1]);
  }
  assert.ok(old.words.every(([points, value]) => points === value));
  assert.ok(newer.words.every(([points, value, length]) => points === 10 * value + length));

  const samples = await run(
    "test",
    "-A",
    "--no-check",
    "--filter",
    "rain",
    "game/formats/samples/runs_test.ts",
  );
  assert.match(samples, /rain\.replay plays to the words.*ok/);
});
