import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { openEngine, TIERS } from "./mod.ts";

const engine = await openEngine();

const reopened = (accepted, tiers) => engine.open(engine.compile(accepted, tiers).toBytes());

test("each tier has exactly its words, in the graph that they would have alone", async () => {
  const word = fc.string({ unit: fc.constantFrom(..."abz"), minLength: 1, maxLength: 5 });
  const ranked = fc.uniqueArray(fc.tuple(word, fc.nat(3)), {
    selector: ([text]) => text,
    size: "+1",
  });
  await fc.assert(
    fc.property(ranked, (entries) => {
      const [children, common, clean, accepted] = TIERS.map((_, widest) =>
        entries.filter(([, rank]) => rank <= widest).map(([text]) => text).sort()
      );
      const lists = { children, common, clean, accepted };
      const dictionary = reopened(accepted, lists);
      for (const tier of TIERS) {
        assert.deepEqual(dictionary.tier(tier).words(), lists[tier]);
        assert.deepEqual(dictionary.tier(tier).stats(), engine.compile(lists[tier]).stats());
      }
    }),
    { seed: 3, numRuns: 60 },
  );
});

test("runs of kept and dropped words may be of any length", () => {
  const letters = [..."abcdefghijklmnopqrstuvwxyz"];
  const words = letters.flatMap((a) => letters.map((b) => a + b));
  for (const length of [254, 255, 256, 510, 511]) {
    for (const kept of [words.slice(0, length), words.slice(length), words.slice(0, -length)]) {
      const dictionary = reopened(words, { clean: kept, common: kept, children: [] });
      assert.deepEqual(dictionary.tier("common").words(), kept);
    }
  }
});

test("a tier is built once, and never widens again", () => {
  const tiers = { clean: ["a", "b", "c"], common: ["a", "b"], children: ["a"] };
  const dictionary = reopened(["a", "b", "c", "d"], tiers);
  const common = dictionary.tier("common");
  assert.equal(dictionary.tier("common"), common);
  assert.equal(common.tier("accepted"), common);
  assert.equal(common.tier("clean"), common);
  assert.equal(common.tier("children"), dictionary.tier("children"));
  assert.deepEqual(engine.open(common.toBytes()).tier("children").words(), ["a"]);
});

test("a plain list is all of its own tiers", () => {
  const dictionary = engine.compile(["cat"]);
  for (const tier of TIERS) assert.equal(dictionary.tier(tier), dictionary);
});

test("tiers that do not nest are refused", () => {
  assert.throws(
    () => engine.compile(["a", "b"], { clean: ["a"], common: ["a", "b"], children: [] }),
    { code: "bad-word", message: 'The common tier has "b", which the tier around it lacks.' },
  );
});

test("the familiar tier lies between common and children, and is all of common unless given", () => {
  const tiers = { common: ["a", "b", "c"], children: ["a"] };
  const familiarOf = (lists) => reopened(["a", "b", "c", "d"], lists).tier("familiar");
  assert.deepEqual(familiarOf(tiers).words(), tiers.common);
  const familiar = familiarOf({ ...tiers, familiar: ["a", "c"] });
  assert.deepEqual([familiar.words(), familiar.tier("children").words()], [["a", "c"], ["a"]]);
});

test("tiers are the same whichever is built first, and `tierOf` names the narrowest", () => {
  const tiers = { clean: [..."abcd"], common: [..."abc"], familiar: [..."bc"], children: ["c"] };
  const dictionary = engine.compile([..."abcde"], tiers);
  const expected = ["common", "familiar", "children", "clean", "accepted", undefined];
  assert.deepEqual([..."abcdez"].map(dictionary.tierOf), expected);
  const children = dictionary.tier("children");
  assert.deepEqual(children.words(), ["c"]);
  assert.equal(dictionary.tier("common").tier("children"), children);
  assert.equal(dictionary.tier("clean").tier("common"), dictionary.tier("common"));
  assert.deepEqual([..."abcd"].map(dictionary.tier("common").tierOf), [
    ...expected.slice(0, 3),
    undefined,
  ]);
});
