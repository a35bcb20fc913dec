import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { spawnServer } from "../../game/server/testing.ts";
import { deno } from "../deno.ts";
import { listFiles } from "../files.ts";
import { dataFolder } from "../pack/data_folder.ts";
import { assertServesGame, outputOf, userAt } from "../pack/testing.ts";
import { ROOT } from "../paths.ts";
import { tempFolder } from "../test/folder.ts";

test("install gives a command that owes nothing to the checkout, and keeps its boards", async () => {
  using scratch = tempFolder();
  const home = scratch.path;
  const env = userAt(home);
  const install = (...args) => outputOf(deno(["task", "install", ...args], { env }));
  const bin = join(env.DENO_INSTALL_ROOT, "bin");
  const command = join(bin, Deno.build.os === "windows" ? "letter-rain.cmd" : "letter-rain");
  const boards = join(dataFolder(Deno.build.os, env), "letter-rain.sqlite3");

  await assert.rejects(install("--remove"), /is not installed/);
  await install();
  for (const path of listFiles(bin)) {
    assert.ok(!readFileSync(join(bin, path), "utf8").includes(ROOT.slice(0, -1)), path);
  }
  await assertServesGame(await spawnServer(["--port", "0"], { cwd: home, env }, command));
  const saved = readFileSync(boards);

  await install();
  assert.match(await install("--remove", "--root", home), /run this again with --root/);
  assert.ok(!existsSync(join(boards, "../app")));
  await install("--remove");
  assert.ok(!existsSync(command));
  assert.deepEqual(readFileSync(boards), saved);
});

test("install explains itself", async () => {
  assert.match(await outputOf(deno(["task", "install", "--help"])), /Usage: deno task install/);
});
