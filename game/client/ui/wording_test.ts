import assert from "node:assert/strict";
import { test } from "node:test";
import { createLexicon } from "../../rules/lexicon.ts";
import { edition } from "../../rules/testing.ts";
import { fetchAsset } from "../platform/assets.ts";
import { setCatalogue } from "../platform/messages.ts";
import { messageOf } from "./error_text.ts";
import { refusalText } from "./wording.ts";

test("a refusal never repeats a rude word or a slur, even misspelled", () => {
  const lexicon = createLexicon(edition, { language: "en", family: true, ownWords: [] });
  const said = (word) => refusalText({ refusal: "not-a-word", word, shortest: 2 }, lexicon);
  for (const word of ["shit", ...edition.slurs]) {
    assert.equal(said(word), "That word does not count here");
  }
  assert.equal(said("shittt"), "That is not a word");
  assert.equal(said("teh"), "TEH is not a word");
});

test("a failed load gives the browser's English only to a reader of English", async (t) => {
  t.mock.method(globalThis, "fetch", () => Promise.reject(new TypeError("Failed to fetch")));
  Object.assign(globalThis, { ASSET_FOLDERS: {}, document: { baseURI: "https://school.test/" } });
  t.after(() => {
    delete globalThis.ASSET_FOLDERS;
    delete globalThis.document;
    setCatalogue("en-GB", {});
  });
  const error = await fetchAsset("engine", "engine.wasm").catch((error) => error);
  assert.match(messageOf(error), /did not load.*\(Failed to fetch\)/);
  setCatalogue("fr", {});
  assert.doesNotMatch(messageOf(error), /Failed to fetch/);
});
