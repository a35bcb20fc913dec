import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { spawnServer } from "../../game/server/testing.ts";
import { deno } from "../deno.ts";
import { listFiles, writeFiles } from "../files.ts";
import { ROOT } from "../paths.ts";
import { tempFolder } from "../test/folder.ts";
import { dataFolder } from "./data_folder.ts";
import { TARBALL } from "./npm_package.ts";
import { assertServesGame, outputOf, userAt } from "./testing.ts";

test("pack writes a static site, and a server that runs anywhere with only Deno", async () => {
  using scratch = tempFolder();
  const folder = scratch.path;
  await outputOf(deno(["task", "pack", "--out", folder]));
  const unzip = (name) => unzipSync(readFileSync(join(folder, name)));

  assert.ok(existsSync(join(folder, TARBALL)));

  const site = unzip("letter-rain-static.zip");
  const page = new TextDecoder().decode(site["index.html"]);
  const named = ["sw.js", "NOTICES.txt", ...page.match(/assets\/[^"]*[^"/](?=")/g)];
  assert.deepEqual(named.filter((path) => !site[path]), []);
  assert.ok(Object.keys(site).length <= 1000, "itch.io takes 1,000 files at most");

  const release = unzip("letter-rain-server.zip");
  assert.ok(!new TextDecoder().decode(release["letter-rain/server.js"]).includes(ROOT));
  writeFiles(folder, release);
  const [cwd, env] = [join(folder, "letter-rain"), userAt(join(folder, "home"))];
  await assertServesGame(
    await spawnServer(["task", "--quiet", "start", "--port", "0"], { cwd, env }),
  );
  assert.ok(existsSync(join(dataFolder(Deno.build.os, env), "letter-rain.sqlite3")));
  const run = (...args) => outputOf(deno(["task", "--quiet", ...args], { cwd, env }));
  assert.match(await run("backup", join(folder, "all.jsonl")), /^Backed up/);
  assert.match(
    await run("restore", join(folder, "all.jsonl"), "--data", ":memory:"),
    /restored: 2/,
  );
  assert.match(await run("rooms", "list"), /no rooms/);
  assert.match(await run("start", "--version"), /^Letter Rain \d/);
  assert.deepEqual(listFiles(join(env.DENO_DIR, "npm")), [], "it fetched a package");
  const help = await outputOf(deno(["task", "start", "--help"], { cwd, env }));
  assert.match(help, /default one in your data folder/);
  Deno.removeSync(join(cwd, "dist/index.html"));
  await assert.rejects(outputOf(deno(["task", "start"], { cwd, env })), /The game is missing/);
});

test("pack explains itself, and names an option that it does not know", async () => {
  assert.match(await outputOf(deno(["task", "pack", "--help"])), /Usage: deno task pack/);
  await assert.rejects(outputOf(deno(["task", "pack", "--zip"])), /Unknown option '--zip'/);
});
