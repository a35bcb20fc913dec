/** The server where it is hosted: behind a proxy, in a frame, on a laptop, and with a log. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fromRoot } from "../../../scripts/paths.ts";
import { tempFolder } from "../../../scripts/test/folder.ts";
import { openClass } from "../rooms/class/testing.ts";
import { accepted } from "../rooms/testing.ts";
import { testServer } from "../testing.ts";
import { networkUrls } from "./network.ts";
import { visitorsBehind } from "./visitor.ts";

const ON_LINUX = { skip: Deno.build.os !== "linux" && "It sends from several loopback addresses" };

function freePort() {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  return listener.addr.port;
}

/** Caddy with the file that we ship, on loopback and with certificates of its own making. */
async function caddyBefore(server) {
  const folder = tempFolder();
  const [root, under] = [freePort(), freePort()].map((port) => `https://127.0.0.1:${port}`);
  const own = "admin off\nlocal_certs\nskip_install_trust\nauto_https disable_redirects";
  const config = readFileSync(fromRoot("hosting", "Caddyfile"), "utf8")
    .replace(/^\{$/m, `{\n${own}`)
    .replace("rain.example.org {", `${root} {\nbind 127.0.0.1`)
    .replace("www.example.org {", `${under} {\nbind 127.0.0.1`)
    .replaceAll("127.0.0.1:8000", `127.0.0.1:${server.port}`);
  Deno.writeTextFileSync(join(folder.path, "Caddyfile"), config);
  const env = { XDG_DATA_HOME: folder.path, XDG_CONFIG_HOME: folder.path };
  const child = new Deno.Command("caddy", { args: ["run"], cwd: folder.path, env, stderr: "piped" })
    .spawn();
  const log = new Response(child.stderr).text();
  let stopped;
  const stop = () => stopped ??= (child.kill("SIGKILL"), child.status.then(() => log));

  async function get(url, from = "127.0.0.2", headers = {}) {
    const caCerts = [
      readFileSync(join(folder.path, "caddy/pki/authorities/local/root.crt"), "utf8"),
    ];
    using client = Deno.createHttpClient({ caCerts, localAddress: from });
    const response = await fetch(url, { client, headers });
    return Object.assign(response, { content: await response.text() });
  }
  for (let tries = 0; !await get(root).catch(() => false); tries++) {
    if (tries === 300) assert.fail(await stop());
    await sleep(100);
  }
  const dispose = () => stop().then(() => folder[Symbol.dispose]());
  return { root, under, get, stop, [Symbol.asyncDispose]: dispose };
}

test(
  "behind Caddy each visitor has their own limits, under a path too, whatever they forge",
  ON_LINUX,
  async () => {
    await using server = await testServer({ proxies: ["127.0.0.1"], rateLimits: { read: 2 } });
    await using caddy = await caddyBefore(server);
    const sites = [[caddy.root, "127.0.0.3"], [`${caddy.under}/rain`, "127.0.0.4"]];
    for (const [site, visitor] of sites) {
      const page = await caddy.get(site);
      assert.equal(page.headers.get("Cross-Origin-Opener-Policy"), "same-origin");
      const [, script] = /<script type="module" src="(.*?)"/.exec(page.content);
      assert.equal((await caddy.get(new URL(script, page.url))).status, 200);
      const statuses = [];
      for (const forged of ["192.0.2.1", "192.0.2.2", "127.0.0.1"]) {
        const headers = { "X-Forwarded-For": forged };
        statuses.push((await caddy.get(`${site}/api/health`, visitor, headers)).status);
      }
      assert.deepEqual(statuses, [200, 200, 429]);
    }

    await server.close();
    assert.equal((await caddy.get(`${caddy.root}/api/cards/BC3DFGH4JK`)).status, 502);
    const log = await caddy.stop();
    assert.match(log, /connection refused/);
    assert.doesNotMatch(log, /BC3DFGH4JK|127\.0\.0\.2/);
  },
);

test(
  "behind a proxy that was not named, the log says so once, and health too",
  ON_LINUX,
  async (t) => {
    const warn = t.mock.method(console, "warn", () => {});
    await using server = await testServer();
    await using caddy = await caddyBefore(server);
    const { advice } = JSON.parse((await caddy.get(`${caddy.root}/api/health`)).content);
    warn.mock.restore();
    assert.match(advice, /--trust-proxy 127\.0\.0\.1$/);
    assert.deepEqual(warn.mock.calls.map((call) => call.arguments), [[advice]]);
    assert.equal((await server.api.get("health")).body.advice, undefined);
  },
);

test("the visitor is the last address that no trusted proxy has", () => {
  const visitorOf = visitorsBehind(["10.0.0.0/8", "fd00::/8"]);
  const cases = [
    ["10.0.0.1", "192.0.2.9, 192.0.2.7", "192.0.2.7"],
    ["::ffff:10.0.0.1", "192.0.2.9, 192.0.2.7:5120, 10.1.1.1", "192.0.2.7"],
    ["fd00::1", "[2001:db8::7]:443", "2001:db8::7"],
    ["10.0.0.1", "192.0.2.9, unknown", "10.0.0.1"],
    ["10.0.0.1", "", "10.0.0.1"],
    ["192.0.2.7", "10.0.0.1", "192.0.2.7"],
  ];
  for (const [peer, header, address] of cases) {
    const request = new Request("http://localhost", { headers: { "X-Forwarded-For": header } });
    assert.equal(visitorOf(request, peer).address, address, header);
  }
});

test("the log names each request's route, and no code, name, secret or address", async (t) => {
  const log = t.mock.method(console, "log", () => {});
  await using server = await testServer({ logsRequests: true });
  const [teacher] = await openClass(server.url, "Perpetua");
  const [{ card }] = accepted(await teacher.get("/class")).pupils;
  await server.api.get(`cards/${card}?name=Perpetua`);
  await server.api.get(`mistyped/${card}`);
  await (await fetch(`${server.url}/${teacher.code}`)).text();
  log.mock.restore();
  const lines = log.mock.calls.map((call) => /^\S+Z (.*) \d+ ms$/.exec(call.arguments.join())[1]);
  assert.deepEqual(lines, [
    "POST /api/rooms 201",
    "POST /api/rooms/:code/pupils 200",
    "GET /api/rooms/:code/class 200",
    "GET /api/cards/:card 200",
    "GET /* 404",
    "GET /* 404",
  ]);
});

test("only the sites that were named may frame the page", async () => {
  await using server = await testServer({ framingSites: ["https://learn.example"] });
  const { headers } = await fetch(server.url, { method: "HEAD" });
  assert.match(
    headers.get("Content-Security-Policy"),
    /^default-src .*; frame-ancestors https:\/\/learn\.example$/,
  );
  assert.equal(headers.get("X-Frame-Options"), null);
});

test("a laptop's address for others is that of its real network", async () => {
  const interfaces = () =>
    [["lo", "127.0.0.1"], ["docker0", "172.17.0.1"], ["en1", "169.254.3.4"], ["en0", "192.0.2.7"]]
      .map(([name, address]) => ({ name, address, family: "IPv4" }));
  const urls = ["http://192.0.2.7:81/", "http://172.17.0.1:81/"];
  assert.deepEqual(networkUrls("0.0.0.0", 81, interfaces), urls);
  await using server = await testServer();
  assert.equal((await server.api.get("address")).body.url, null);
});
