import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { test } from "node:test";
import { planMatch, playSide, sitDown } from "../game/server/duels/testing.ts";
import { accepted, joinRoom, openRoom } from "../game/server/rooms/testing.ts";
import { KvStandIn } from "../game/server/storage/testing.ts";
import { Client, spawnServer, testServer } from "../game/server/testing.ts";
import manifest from "../package.json" with { type: "json" };
import { fromRoot, ROOT } from "./paths.ts";
import { parseCommandLine } from "./serving.ts";
import { runTask } from "./test/task.ts";

function parse(args, variables = {}) {
  for (const [name, value] of Object.entries(variables)) Deno.env.set(`LETTER_RAIN_${name}`, value);
  try {
    return parseCommandLine("", args);
  } finally {
    for (const name of Object.keys(variables)) Deno.env.delete(`LETTER_RAIN_${name}`);
  }
}

test("only --host opens the server to the network, with or without an address", () => {
  const cases = [
    [[], undefined, 8000],
    [["--port", "0"], undefined, 0],
    [["--host"], "0.0.0.0", 8000],
    [["--host", "--port=81"], "0.0.0.0", 81],
    [["--host", "192.0.2.7"], "192.0.2.7", 8000],
  ];
  for (const [args, host, port] of cases) {
    const { options } = parse(args);
    assert.deepEqual([options.host, options.port], [host, port]);
  }
});

test("each flag has a variable, which it outranks", () => {
  const variables = {
    PORT: "81",
    HOST: "::",
    DATA: ":memory:",
    URL: "https://school.example/rain",
    TRUST_PROXY: "::1, 10.0.0.0/8",
    ALLOW_FRAME: "https://*.school.example",
  };
  const flags = Object.entries(variables)
    .map(([name, value]) => `--${name.toLowerCase().replace("_", "-")}=${value}`);
  const { options } = parse([], { ...variables, LOG: "true" });
  assert.deepEqual(options, parse([...flags, "--log"]).options);
  assert.deepEqual([options.proxies, options.logsRequests], [["::1", "10.0.0.0/8"], true]);
  assert.equal(parse(["--port=82"], variables).options.port, 82);
  assert.equal(parse([], variables).isRemote, false);
  assert.equal(parse(["--url=https://other.example"], variables).isRemote, true);
});

test("a wrong option is named", () => {
  const cases = [
    [["--port", "eighty"], /--port .* "eighty"/],
    [["--port", "70000"], /0 to 65535/],
    [["--prot", "80"], /--prot/],
    [["--data", "postgres://db"], /--data takes a file/],
    [["--data", "http:/db"], /--data takes a file/],
    [["--data", "http://db"], /Set DENO_KV_ACCESS_TOKEN/],
    [["--trust-proxy", "10.0.0.0/33"], /--trust-proxy takes addresses/],
    [["--trust-proxy", "proxy.example"], /--trust-proxy takes addresses/],
    [["--allow-frame", "https://a.example; script-src *"], /--allow-frame takes sites/],
  ];
  Deno.env.delete("DENO_KV_ACCESS_TOKEN");
  for (const [args, message] of cases) assert.throws(() => parse(args), message);
  assert.throws(() => parse([], { LOG: "yes" }), /LETTER_RAIN_LOG takes true or false/);
});

test("the command and health give the package's version", async () => {
  const { out } = await runTask(ROOT, ["start", "--version"]);
  assert.equal(out, `Letter Rain ${manifest.version}\n`);
  await using server = await testServer();
  assert.equal((await server.api.get("health")).body.release, manifest.version);
});

test("two servers with one KV Connect URL share their duels and rooms", async () => {
  using database = new KvStandIn();
  const args = ["run", "-A", "scripts/start.ts", "--port=0", `--data=${database.url}`];
  await using one = await spawnServer(args, { env: database.env });
  await using other = await spawnServer(args, { env: database.env });
  const health = await Promise.all([one, other].map(({ url }) => new Client(url).get("health")));
  assert.deepEqual(health[0].body, { ...health[1].body, storage: "managed", durable: true });
  assert.ok(!existsSync(fromRoot("http:")));

  const table = await sitDown(one.url, { hands: 1 }, other.url);
  const [last] = await Promise.all([
    playSide(table.host, table, planMatch(table.view, 1).hands.flat()),
    playSide(table.guest, table, ["."]),
  ]);
  assert.equal(last.result.winner, "you");

  const host = await openRoom(one.url, { game: "hand", mode: "homework" });
  const pupil = await joinRoom(other.url, host.code, "Ann");
  accepted(await pupil.send(1, await pupil.session(1), { ended: true }));
  assert.equal(accepted(await host.get("/results")).pupils[0].run.done, true);
});
