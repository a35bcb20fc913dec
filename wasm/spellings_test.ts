import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { A_TO_Z } from "./alphabet.ts";
import { compileDictionary, openDictionary, openEngine } from "./mod.ts";
import { compileSpellings } from "./spellings.ts";
import { textOf } from "./testing.ts";

test("a built-in word is given as it is written", async () => {
  const [french, german] = await Promise.all(
    ["fr", "de"].map((language) => openDictionary({ language })),
  );
  assert.deepEqual(french.spellings("ELEVE").sort(), ["élevé", "élève"].sort());
  assert.deepEqual(french.tier("common").spellings("Cœur"), ["cœur"]);
  assert.deepEqual(french.spellings("maison"), ["maison"]);
  assert.deepEqual(french.spellings("zzz"), []);
  assert.deepEqual(german.spellings("STRASSE"), ["Straße"]);
  assert.deepEqual((await openDictionary()).spellings("Moon"), ["moon"]);
  assert.deepEqual((await compileDictionary(["Sun"])).spellings("SUN"), ["sun"]);
});

for (const [alphabet, letters] of [[A_TO_Z, "eéèoœsß"], ["еж", "еёж"]]) {
  test(`the spellings of a word in ${letters} are those that fold to it`, async () => {
    const engine = await openEngine();
    const spelling = fc.tuple(fc.constantFrom("", letters[0].toUpperCase()), textOf(letters, 1, 3))
      .map((parts) => parts.join(""));
    fc.assert(
      fc.property(fc.uniqueArray(spelling, { minLength: 1, maxLength: 60 }), (written) => {
        const file = engine.compile(written, { alphabet, foldAccents: true }).toBytes();
        const spellings = compileSpellings(engine, written);
        const words = engine.open(file, { openSpellings: () => spellings });
        for (const word of words) {
          const expected = written.filter((one) => words.fold(one) === word);
          assert.deepEqual(words.spellings(word).sort(), expected.sort());
        }
      }),
      { seed: 28, numRuns: 60 },
    );
  });
}
