import assert from "node:assert/strict";
import { get } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { writeFiles } from "../../../scripts/files.ts";
import { tempFolder } from "../../../scripts/test/folder.ts";
import { testServer } from "../testing.ts";

/** A server of a small site, with a secret beside its dist/. `ask` sends a path exactly as given. */
async function smallSite() {
  const folder = tempFolder();
  writeFiles(folder.path, {
    "secret.txt": "secret",
    "dist/index.html": `<head></head>`,
    "dist/sw.js": "worker",
    ...Object.fromEntries(
      ["a.js", "e/a.wasm", "d/a.dawg"].flatMap((name) =>
        ["", ".br", ".gz"].map((ending) => [`dist/assets/${name}${ending}`, `bytes${ending}`])
      ),
    ),
  });
  const server = await testServer({ distDir: join(folder.path, "dist") });
  const { hostname, port } = new URL(server.url);
  return {
    ask: (path, headers) =>
      new Promise((resolve, reject) =>
        get({ hostname, port, path, headers, agent: false }, async (response) => {
          const text = (await Array.fromAsync(response)).join("");
          resolve({ status: response.statusCode, headers: response.headers, text });
        }).on("error", reject)
      ),
    async [Symbol.asyncDispose]() {
      await server.close();
      folder[Symbol.dispose]();
    },
  };
}

test("hashed assets are immutable and precompressed", async () => {
  await using site = await smallSite();
  const encodings = [["gzip, br", "br", ".br"], ["gzip", "gzip", ".gz"], [
    "identity",
    undefined,
    "",
  ]];
  for (const name of ["a.js", "e/a.wasm", "d/a.dawg"]) {
    for (const [accepted, encoding, ending] of encodings) {
      const { headers, text } = await site.ask(`/assets/${name}`, { "Accept-Encoding": accepted });
      assert.deepEqual([headers["content-encoding"], text], [encoding, `bytes${ending}`], name);
      assert.match(headers["cache-control"], /immutable/);
      assert.equal(headers.vary, "Accept-Encoding");
    }
  }
  assert.equal((await site.ask("/assets/e/a.wasm")).headers["content-type"], "application/wasm");
  const missing = await site.ask("/assets/b.js");
  assert.deepEqual([missing.status, missing.headers["cache-control"]], [404, undefined]);
});

test("the page and other root files are revalidated", async () => {
  await using site = await smallSite();
  for (const path of ["/", "/?game=rain", "/sw.js"]) {
    const { headers } = await site.ask(path);
    assert.equal(headers["cache-control"], "no-cache");
    const again = await site.ask(path, { "If-None-Match": headers.etag });
    assert.equal(again.status, 304);
    assert.equal(again.headers["content-security-policy"], headers["content-security-policy"]);
  }
});

test("the page is marked as served, under a strict policy", async () => {
  await using site = await smallSite();
  const { headers, text } = await site.ask("/");
  assert.match(text, /<meta name="letter-rain-server"/);
  const policy = headers["content-security-policy"];
  assert.doesNotMatch(policy, /'unsafe-|\*|http/);
  for (const path of ["/", "/assets/a.js", "/api/health", "/api/nothing", "/nothing"]) {
    const { headers } = await site.ask(path);
    assert.match(headers["content-security-policy"], /default-src 'self'.*frame-ancestors 'none'/);
    assert.equal(headers["x-content-type-options"], "nosniff");
    assert.equal(headers["referrer-policy"], "no-referrer");
  }
});

test("only dist/ is served", async () => {
  await using site = await smallSite();
  const paths = [
    "/../secret.txt",
    "/%2e%2e/secret.txt",
    "/assets/..%2f..%2fsecret.txt",
    "/assets/..%5c..%5csecret.txt",
    "/%252e%252e/secret.txt",
    "//secret.txt",
    "/deno.json",
    "/assets/",
    "/sw.js%00",
    "/%",
  ];
  for (const path of paths) assert.equal((await site.ask(path)).status, 404, path);
});
