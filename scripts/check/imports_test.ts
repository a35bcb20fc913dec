import assert from "node:assert/strict";
import { test } from "node:test";
import { wrongImports } from "./imports.ts";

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
