import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { writeFiles } from "../files.ts";
import { tempFolder } from "../test/folder.ts";
import { changedFiles } from "./changes.ts";

test("a save counts as the one file, however an editor goes about it", () => {
  using folder = tempFolder();
  writeFiles(folder.path, { "a.css": "", "new.ts": "", ".a.css.swp": "" });
  const at = (name) => join(folder.path, name);
  const event = (kind, ...names) => ({ kind, paths: names.map(at) });
  const saves = [
    [event("modify", "a.css"), event("modify", "a.css")],
    [event("create", "a.css.tmp1"), event("rename", "a.css.tmp1", "a.css")],
    [event("modify", ".a.css.swp"), event("rename", "a.css", "a.css~"), event("create", "a.css")],
  ];
  for (const events of saves) assert.deepEqual(changedFiles(events), [at("a.css")]);

  const others = [
    event("create", "new.ts"),
    event("remove", "old.ts"),
    event("modify", "a_test.ts"),
  ];
  assert.deepEqual(changedFiles(others), [at("new.ts"), at("old.ts")]);
});
