import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DIST_DIR } from "../paths.ts";
import { siteAddress } from "./page.ts";

const built = (path) => readFileSync(join(DIST_DIR, path));

test("the manifest's icons are there, at the sizes that it gives", () => {
  const { icons } = JSON.parse(built("manifest.webmanifest"));
  const sizeOf = (png) => `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`;
  assert.deepEqual(
    icons.map(({ src }) => sizeOf(built(src))),
    ["192x192", "192x192", "512x512", "512x512"],
  );
  for (const { src, sizes } of icons) assert.equal(sizeOf(built(src)), sizes);
});

test("the page names a picture for link previews, and has no blank left", () => {
  const page = String(built("index.html"));
  const [, picture] = page.match(/"og:image" content="[^"]*?(assets\/.*?)"/);
  assert.equal(built(picture).toString("latin1", 6, 10), "JFIF");
  assert.doesNotMatch(page, /\{\{/);
});

test("the site's address may be given in any usual way", () => {
  for (const end of ["", "/", "/index.html", "/?game=hand"]) {
    assert.equal(siteAddress(`https://example.org/rain${end}`), "https://example.org/rain/");
  }
  assert.equal(siteAddress(undefined), "");
  assert.throws(() => siteAddress("example.org"), /must start with https:\/\//);
});
