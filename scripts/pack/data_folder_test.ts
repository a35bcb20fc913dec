import assert from "node:assert/strict";
import { test } from "node:test";
import { dataFolder } from "./data_folder.ts";

test("the data folder is where each system expects it", () => {
  const cases = [
    ["linux", { HOME: "/home/zoé" }, "/home/zoé/.local/share/letter-rain"],
    ["linux", { HOME: "/home/a", XDG_DATA_HOME: "/data" }, "/data/letter-rain"],
    ["linux", { HOME: "/home/a", XDG_DATA_HOME: "data" }, "/home/a/.local/share/letter-rain"],
    ["darwin", { HOME: "/Users/a" }, "/Users/a/Library/Application Support/letter-rain"],
    ["windows", { LOCALAPPDATA: "C:\\Users\\A B\\Local" }, "C:\\Users\\A B\\Local\\letter-rain"],
  ];
  for (const [os, environment, folder] of cases) assert.equal(dataFolder(os, environment), folder);
});

test("with no home, the error names the missing variable", () => {
  assert.throws(() => dataFolder("linux", {}), /HOME is not set/);
  assert.throws(() => dataFolder("windows", {}), /LOCALAPPDATA is not set/);
});
