import assert from "node:assert/strict";
import { test } from "node:test";
import { findCircles } from "./circles.ts";
import { importsOf } from "./imports.ts";

const circlesIn = (sources) =>
  findCircles(
    new Map(Object.entries(sources).map(([path, text]) => [path, importsOf(path, text)])),
  );

test("a circle of files is found, through a lazy import or a type too", () => {
  const [circle, ...others] = circlesIn({
    "x/a.ts": 'import "./b.ts";',
    "x/b.ts": 'await import("./c.ts");',
    "x/c.ts": 'import type { A } from "./a.ts";',
  });
  assert.match(
    circle,
    /a\.ts imports x\/b\.ts\n.*b\.ts imports x\/c\.ts\n.*c\.ts imports x\/a\.ts/,
  );
  assert.deepEqual(others, []);
});

test("two folders that import each other are a circle, though no files are", () => {
  assert.equal(
    circlesIn({ "p/a.ts": 'import "../q/b.ts";', "q/c.ts": 'import "../p/d.ts";' }).length,
    1,
  );
});

test("two ways down to one file are no circle", () => {
  const sources = { "a.ts": 'import "./b.ts"; import "./p/c.ts";', "b.ts": 'import "./p/c.ts";' };
  assert.deepEqual(circlesIn(sources), []);
});
