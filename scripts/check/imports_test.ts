import assert from "node:assert/strict";
import { test } from "node:test";
import { findCircles, importsOf, wrongImports } from "./imports.ts";

for (
  const [path, source, faults] of [
    [
      "game/rules/a.ts",
      'import { x } from "../../wasm/types.ts"; import * as v from "valibot";',
      0,
    ],
    ["game/rules/a.ts", 'import type { x } from "../formats/b.ts";', 1],
    ["game/formats/a.ts", 'export * from "../players/b.ts";', 1],
    ["game/client/app/a.ts", 'await import("../../server/b.ts");', 1],
    ["game/server/a.ts", 'import "../client/b.ts";', 1],
    ["game/client/app/a.ts", 'import { x } from "../../rules/testing.ts";', 1],
    ["game/client/app/a.ts", 'import "../features/daily/b.ts"; import "../ui/c.ts";', 0],
    ["game/client/ui/a.ts", 'await import("../play/b.ts");', 1],
    ["game/client/features/daily/a.ts", 'import "../boards/b.ts";', 1],
    ["game/client/games/rain/a.ts", 'import "../hand/b.ts"; import "../table.ts";', 2],
    ["game/client/games/table.ts", 'import "./hand/b.ts";', 0],
    ["game/client/a.ts", "", 1],
    ["scripts/a.ts", 'import { x } from "../game/rules/testing.ts";', 1],
    ["scripts/bench/a.ts", 'import { x } from "../../game/rules/testing.ts";', 0],
    ["wasm/a.ts", 'import { x } from "../game/rules/b.ts";', 1],
    ["game/other/a.ts", "", 1],
  ]
) {
  test(`${path} ${faults ? "may not" : "may"} say: ${source}`, () => {
    assert.equal(wrongImports(path, source).length, faults);
  });
}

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
