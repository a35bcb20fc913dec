import assert from "node:assert/strict";
import { test } from "node:test";
import { writeFiles } from "../files.ts";
import { checkUnchanged, editionNumbers, readEdition } from "./editions.ts";

const FIRST = {
  "1/accepted.txt": "ant\nbee\ncat\ndarn\neft\n",
  "1/common.txt": "ant\nbee\ncat\n",
  "1/children.txt": "bee\ncat\n",
  "1/never_suggest.txt": "darn\n",
  "review/rude.txt": "darn\n",
};

function folderWith(t, files) {
  const folder = Deno.makeTempDirSync({ prefix: "word lists é" });
  t.after(() => Deno.removeSync(folder, { recursive: true }));
  writeFiles(folder, { ...FIRST, ...files });
  return folder;
}

test("each edition is the one before with its changes, and leaves that one as it was", (t) => {
  const folder = folderWith(t, {
    "2/accepted_added.txt": "# New words\r\nbot app\r\n",
    "2/accepted_removed.txt": "eft\n",
    "2/common_added.txt": "app\n",
    "3/children_removed.txt": "bee\n",
    "3/never_suggest_added.txt": "bot\n",
  });
  assert.deepEqual(editionNumbers(folder), [1, 2, 3]);
  assert.deepEqual(readEdition(3, folder), {
    accepted: ["ant", "app", "bee", "bot", "cat", "darn"],
    common: ["ant", "app", "bee", "cat"],
    children: ["cat"],
    neverSuggest: ["bot", "darn"],
  });
  assert.deepEqual(readEdition(2, folder).children, ["bee", "cat"]);
  assert.deepEqual(readEdition(1, folder).accepted, ["ant", "bee", "cat", "darn", "eft"]);
});

test("editions are ordered as numbers", (t) => {
  const later = [2, 3, 4, 5, 6, 7, 8, 9, 10];
  const files = Object.fromEntries(later.map((n) => [`${n}/common_added.txt`, ""]));
  assert.deepEqual(editionNumbers(folderWith(t, files)), [1, ...later]);
});

test("an edition can be derived again, but not with other words", (t) => {
  const folder = folderWith(t, {});
  const other = { "1/common.txt": "ant\nbee\n" };
  assert.doesNotThrow(() => checkUnchanged(folder, { ...FIRST, "2/common_added.txt": "eft\n" }));
  assert.throws(() => checkUnchanged(folder, other), /common\.txt holds other words/);
});

const FAULTS = [
  [{}, /no edition 2 of the word lists, only 1/],
  [{ "3/accepted_added.txt": "app" }, /edition 3 but no edition 2/],
  [{ "2/accepted_added.txt": "App" }, /"App" is not two or more of the letters/],
  [{ "2/accepted_added.txt": "cat" }, /"cat" is already in the list/],
  [{ "2/common_removed.txt": "eft" }, /"eft" is not in the list/],
  [{ "2/accepted.txt": "app" }, /accepted\.txt is not named LIST_added/],
  [{ "2/accepted_removed.txt": "ant" }, /"ant" is common but not accepted/],
  [{ "2/children_added.txt": "eft" }, /"eft" is a children's word but not common/],
  [{ "2/never_suggest_added.txt": "app" }, /"app" is never suggested but not accepted/],
  [{ "2/never_suggest_added.txt": "ant" }, /"ant" is both common and never suggested/],
];

for (const [files, message] of FAULTS) {
  test(`a faulty edition is refused: ${message.source}`, (t) => {
    assert.throws(() => readEdition(2, folderWith(t, files)), message);
  });
}
