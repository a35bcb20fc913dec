/** Real processes, whose database is down, refusing, missing, full, read-only or damaged. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { tempFolder } from "../../../scripts/test/folder.ts";
import { HOUR_MS } from "../../formats/api/calendar.ts";
import { storeUncounted } from "../boards/testing.ts";
import { Store } from "./store.ts";
import { KvStandIn } from "./testing.ts";
import { Client, newPlayer, runOn, spawnServer, testServer } from "../testing.ts";

const ON_LINUX = { skip: Deno.build.os !== "linux" && "It uses prlimit and setpriv" };

const MAIN = ["run", "-A", "--no-code-cache", "game/server/main.ts"];

/** The entry point of Deploy, on loopback. `wrapper` is a command that runs another. */
function spawnMain(variables, wrapper = []) {
  const env = { LETTER_RAIN_HOST: "127.0.0.1", PORT: "0", ...variables };
  const [program, ...args] = [...wrapper, Deno.execPath(), ...MAIN];
  return spawnServer(args, { env, stderr: "null" }, program);
}

async function assertFailing({ url }, paths, reason = "storage") {
  assert.match(await (await fetch(url)).text(), /Letter Rain/);
  for (const path of paths) {
    const { status, body, headers } = await new Client(url).get(path);
    assert.deepEqual([status, body.error, body.reason], [503, "busy", reason], path);
    assert.ok(headers.has("Retry-After"));
  }
}

async function assertRecovers({ url }) {
  for (let tries = 0; (await new Client(url).get("health")).status !== 200; tries++) {
    assert.ok(tries < 300, "The server did not recover");
    await sleep(200);
  }
}

/** A KV file, and a run that a server of it will take. */
async function fileWithTicket(folder) {
  const dataFile = join(folder.path, "kv");
  await using past = await testServer({ dataFile }, Date.now() - HOUR_MS);
  return { dataFile, run: runOn(await past.api.ticket(), "Ann").submission };
}

test("with KV down, refusing or silent, the game is served and the API recovers by itself", async () => {
  const cases = [[500, true], [401, true], [500, false], [403, false], ["silence", true]];
  await Promise.all(cases.map(async ([failure, failsMetadata]) => {
    using database = Object.assign(new KvStandIn(), { failure, failsMetadata });
    await using server = await spawnMain({ ...database.env, DENO_KV_DEFAULT_PATH: database.url });
    // Once from the start, and once after it has worked.
    for (const _ of [1, 2]) {
      database.failure = failure;
      await assertFailing(server, ["health", "scores"]);
      database.failure = undefined;
      await assertRecovers(server);
      assert.deepEqual((await new Client(server.url).get("scores")).body.entries, []);
    }
  }));
});

test("on Deploy with no database, the game is served and the API says what to attach", async () => {
  const onDeploy = (mode) =>
    spawnMain({ DENO_DEPLOY: "true", DENO_KV_REQUIRES_DISTRIBUTED_DATABASE: mode });
  await using refused = await onDeploy("error");
  await assertFailing(refused, ["health", "scores"], "no-database");
  assert.match((await new Client(refused.url).get("health")).body.message, /database assign/);
  await using inMemory = await onDeploy("warn");
  const { durable, advice } = (await new Client(inMemory.url).get("health")).body;
  assert.ok(!durable && /database assign/.test(advice));
});

test(
  "with a full disk or a read-only file, health fails and boards are read",
  ON_LINUX,
  async () => {
    const prlimit = (pid, size) =>
      new Deno.Command("prlimit", { args: [`--pid=${pid}`, `--fsize=${size}:`] }).output();
    const cases = [
      // No file may grow, and a write that would gets an error rather than a signal.
      {
        wrapper: ["sh", "-c", `trap "" XFSZ; exec "$@"`, "sh"],
        after: ({ pid }) => prlimit(pid, 0),
        mend: ({ pid }) => prlimit(pid, "unlimited"),
      },
      // The superuser may write to anything, unless it gives that up.
      {
        wrapper: Deno.uid() === 0 ? ["setpriv", "--bounding-set=-dac_override"] : [],
        before: (folder) => chmodAll(folder, 0o444),
        mend: (_, folder) => chmodAll(folder, 0o644),
      },
    ];
    for (const { wrapper, before, after, mend } of cases) {
      using folder = tempFolder();
      const { dataFile, run } = await fileWithTicket(folder);
      before?.(folder);
      await using server = await spawnMain({ DENO_KV_DEFAULT_PATH: dataFile }, wrapper);
      await after?.(server);
      const api = new Client(server.url);
      await assertFailing(server, ["health"]);
      assert.equal((await api.post("scores", run)).status, 503);
      assert.equal((await newPlayer(server.url).post("duels", { name: "Ann" })).status, 503);
      assert.equal((await api.get("scores")).status, 200);
      await mend(server, folder);
      await assertRecovers(server);
      assert.equal((await api.post("scores", run)).status, 201);
    }
  },
);

function chmodAll({ path }, mode) {
  for (const { name } of Deno.readDirSync(path)) Deno.chmodSync(join(path, name), mode);
}

test("a file damaged in the middle is named, with what to do, and left as it is", async () => {
  using folder = tempFolder();
  const [whole, dataFile] = ["whole", "damaged"].map((name) => join(folder.path, name));
  const store = new Store(whole);
  await storeUncounted(store, 500, (index) => index);
  store.close();
  const file = new DatabaseSync(whole);
  file.exec("PRAGMA wal_checkpoint(TRUNCATE)");
  file.close();
  const bytes = Deno.readFileSync(whole).fill(0xa5, 30_000, 200_000);
  Deno.writeFileSync(dataFile, bytes);

  const advice = /damaged cannot be opened as a KV file: .*move it aside.*`restore` a backup/;
  await assert.rejects(testServer({ dataFile }), advice);
  await assert.rejects(new Store(dataFile).connect(), advice);
  await using server = await spawnMain({ DENO_KV_DEFAULT_PATH: dataFile });
  await assertFailing(server, ["health", "scores"]);
  assert.deepEqual(Deno.readFileSync(dataFile), bytes);
});

test("a thousand requests for a compressed file need few descriptors", ON_LINUX, async () => {
  const few = ["prlimit", "--nofile=128"];
  await using server = await spawnMain({ DENO_KV_DEFAULT_PATH: ":memory:" }, few);
  const [, source] = /href="([^"]+\.css)"/.exec(await (await fetch(server.url)).text());
  await Promise.all(Array.from({ length: 10 }, async (_, lane) => {
    for (let request = 0; request < 100; request++) {
      const response = await fetch(`${server.url}/${source}`, { method: lane ? "GET" : "HEAD" });
      const { byteLength } = await response.arrayBuffer();
      assert.deepEqual([response.status, byteLength > 0], [200, lane > 0]);
    }
  }));
});
