import assert from "node:assert/strict";
import { test } from "node:test";
import { editionNumbers, readEdition } from "../scripts/lists/editions.ts";
import { openDictionary } from "./mod.ts";

for (const edition of editionNumbers()) {
  test(`each tier of edition ${edition} finds and lists exactly its source words`, async () => {
    const english = await openDictionary({ edition });
    const { accepted, common, children, neverSuggest } = readEdition(edition);
    const rude = new Set(neverSuggest);
    const clean = accepted.filter((word) => !rude.has(word));
    for (const [tier, words] of Object.entries({ accepted, clean, common, children })) {
      const dictionary = english.tier(tier);
      assert.equal(dictionary.size, words.length);
      assert.equal(accepted.filter(dictionary.has).join(), words.join(), tier);
      assert.equal(dictionary.words().join(), words.join(), tier);
    }
  });
}

test("the latest edition is the default, and an unknown one is named", async () => {
  const latest = await openDictionary({ edition: editionNumbers().at(-1) });
  assert.deepEqual((await openDictionary()).toBytes(), latest.toBytes());
  await assert.rejects(openDictionary({ edition: 99 }), /no edition 99\. Built editions: 1/);
});

test("an edition may be text, and an unknown language is named", async () => {
  const first = (await openDictionary({ edition: 1 })).toBytes();
  assert.deepEqual((await openDictionary({ language: "en", edition: "1" })).toBytes(), first);
  await assert.rejects(openDictionary({ language: "xx" }), /no language "xx"\. Built .*\ben\b/);
});

test("a language given in place of the options is refused, and does not open English", async () => {
  await assert.rejects(openDictionary("fr"), {
    name: "TypeError",
    message: /\{ language: "fr" \}/,
  });
});

test("an index takes no memory until a search wants it, and is built once", async () => {
  const searches = { anagrams: "listen", countMatching: "*", indexOf: "rain", suggest: "skool" };
  for (const [search, query] of Object.entries(searches)) {
    const words = (await openDictionary()).tier("clean");
    const memory = () => words.stats().memoryBytes;
    words.has("rain"), words.wordsFrom("retain?"), words.sampleLetter(0, 0.5);
    const before = memory();
    // An edge takes four bytes, and as many for its node's letters. Some slots are empty.
    assert.ok(before < 12 * words.stats().edges, `${before} bytes`);
    words[search](query);
    const after = memory();
    assert.ok(after > before, search);
    words[search](query);
    assert.equal(memory(), after, search);
  }
});

test("a missing build is named, with the command that makes it", async (t) => {
  const readDir = t.mock.method(Deno, "readDir", () => Deno.readDirSync("no such folder"));
  await assert.rejects(openDictionary(), /dictionary\/ is missing\. Run `deno task build` first/);
  readDir.mock.restore();
});

const library = import.meta.resolve("./mod.ts");

for (const page of ["./mod.ts", "../docs/dictionary.md"]) {
  test(`the examples in ${page} run`, async () => {
    const text = Deno.readTextFileSync(new URL(page, import.meta.url)).replace(/^ \* ?/gm, "");
    const examples = [...text.matchAll(/```ts\n(.*?)```/gs)];
    assert.ok(examples.length > 0);
    for (const [, code] of examples) {
      const runnable = code.replace(/"(\.\/mod\.ts|letter-rain)"/, JSON.stringify(library));
      await import(`data:application/typescript,${encodeURIComponent(runnable)}`);
    }
  });
}
