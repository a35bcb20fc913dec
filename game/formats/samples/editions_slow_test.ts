import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { deno } from "../../../scripts/deno.ts";
import { writeFiles } from "../../../scripts/files.ts";
import { outputOf } from "../../../scripts/pack/testing.ts";
import { copyCheckout } from "../../../scripts/test/checkout.ts";
import { tempFolder } from "../../../scripts/test/folder.ts";
import { currentEdition } from "../../rules/lexicon.ts";

/** Words that the sample runs of Rain and Hand played. */
const REMOVED = "savage genuine grout";

/** Prints how a new run and a daily stand towards the changed words, and what they deal. */
const PROBE = `
  import { dailySetup } from "./game/formats/api/daily.ts";
  import { RAIN } from "./game/rules/rain/rules.ts";
  import { createSetup, editionOf, Session } from "./game/rules/session.ts";
  import { openEdition } from "./scripts/edition.ts";
  const daily = dailySetup("rain", "2027-03-10");
  const looks = [createSetup(RAIN, daily.seed), daily].map(async (setup) => {
    const edition = await openEdition(editionOf(setup));
    const { state } = new Session(setup, edition);
    const sky = state.round.sky.drops.map(({ letter }) => letter).join("");
    return { sky, scoring: ["savage", "zorblat"].filter((word) => edition.words.has(word)) };
  });
  console.log(JSON.stringify(await Promise.all(looks)));`;

test("an edition added as the docs say changes new runs, and no old run or daily", async () => {
  using folder = tempFolder();
  const cwd = folder.path;
  copyCheckout(cwd, [".build"]);
  const run = (...args) => outputOf(deno(args, { cwd }));
  await run("install", "--quiet");
  const [, dailyBefore] = JSON.parse(await run("eval", PROBE));

  const next = currentEdition().edition + 1;
  writeFiles(join(cwd, "data", "languages", "en", String(next)), {
    "accepted_added.txt": "zorblat",
    "accepted_removed.txt": REMOVED,
    "common_removed.txt": REMOVED,
  });
  await run("run", "--allow-all", "scripts/build/dictionary.ts");

  const [newRun, daily] = JSON.parse(await run("eval", PROBE));
  assert.deepEqual([newRun.scoring, daily.scoring], [["zorblat"], ["savage"]]);
  assert.deepEqual(daily, dailyBefore);
  const samples = await run("test", "-A", "--no-check", "game/formats/samples/runs_test.ts");
  assert.match(samples, /rain\.replay plays to the words.*ok/);
});
