import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { openEdition } from "../../scripts/edition.ts";
import { copyCheckout } from "../../scripts/test/checkout.ts";
import { tempFolder } from "../../scripts/test/folder.ts";
import { addDays, utcDate } from "../formats/api/calendar.ts";
import { dailySetup } from "../formats/api/daily.ts";
import { makeReplay } from "../formats/replay.ts";
import { editionOf, Session } from "../rules/session.ts";
import { planMatch, playSide, sitDown } from "./duels/testing.ts";
import { Client, finishHand, spawnServer } from "./testing.ts";

/** Set DEPLOY_DENO to the path of another Deno, such as the one that Deploy runs, to try that. */
const PROGRAM = Deno.env.get("DEPLOY_DENO") ?? Deno.execPath();

test("a clean copy installs, builds and serves as the deploy key says", async () => {
  using folder = tempFolder();
  const cwd = join(folder.path, "copy");
  copyCheckout(cwd);
  const { install, build, runtime } = JSON.parse(readFileSync(join(cwd, "deno.json"))).deploy;
  const env = {
    DENO_DEPLOY: "true",
    DENO_KV_DEFAULT_PATH: join(folder.path, "kv"),
    LETTER_RAIN_HOST: "127.0.0.1",
    PORT: "0",
  };
  for (const command of [install, build]) {
    const [program, ...args] = command.split(" ");
    assert.equal(program, "deno");
    const { success, stderr } = await new Deno.Command(PROGRAM, { args, cwd, env }).output();
    assert.ok(success, new TextDecoder().decode(stderr));
  }

  await using server = await spawnServer(["run", "-A", runtime.entrypoint], { cwd, env }, PROGRAM);
  const page = await (await fetch(server.url)).text();
  const [, source] = /<script[^>]* src="([^"]+)"/.exec(page);
  const script = await fetch(`${server.url}/${source}`);
  assert.match(script.headers.get("Cache-Control"), /immutable/);
  assert.equal(await script.text(), readFileSync(join(cwd, "dist", source), "utf8"));

  const api = new Client(server.url);
  // On Deploy, a file goes with its instance.
  assert.equal((await api.get("health")).body.durable, false);
  const daily = addDays(utcDate(Date.now()), -1);
  const setup = dailySetup("hand", daily);
  const { recording, outcome } = finishHand(
    new Session(setup, await openEdition(editionOf(setup))),
  );
  await api.post("scores", { name: "Ann", daily, replay: makeReplay(recording) });
  const { entries } = (await api.get(`scores?game=hand&period=daily&date=${daily}`)).body;
  assert.deepEqual(entries.map(({ name, score }) => [name, score]), [["Ann", outcome.score]]);

  const table = await sitDown(server.url, { hands: 1 });
  const [last] = await Promise.all([
    playSide(table.host, table, planMatch(table.view, 1).hands.flat()),
    playSide(table.guest, table, ["."]),
  ]);
  assert.equal(last.result.winner, "you");
  if (Deno.build.os !== "windows") assert.equal((await server.stop("SIGINT")).code, 0);
});
