import assert from "node:assert/strict";
import { test } from "node:test";
import { createRandom, nextUint32 } from "../game/rules/random.ts";
import { POSITIONS } from "./limits.ts";
import { openDictionary, openEngine } from "./mod.ts";

const engine = await openEngine();
const english = await openDictionary({ edition: 1 });

/** Chi-square with 25 degrees of freedom passes this once in 10,000 fair trials. */
const CHI_SQUARE_LIMIT = 60.1;

function draw(dictionary, position, count, seed = 1) {
  const random = createRandom(seed, position);
  return Array.from({ length: count }, () => dictionary.sampleLetter(position, nextUint32(random)));
}

function tally(letters) {
  const counts = new Map();
  for (const letter of letters) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  return counts;
}

function chiSquare(drawn, population) {
  const observed = tally(drawn);
  const counts = tally(population);
  assert.deepEqual([...observed.keys()].filter((letter) => !counts.has(letter)), []);
  return [...counts].reduce((sum, [letter, count]) => {
    const expected = drawn.length * count / population.length;
    return sum + ((observed.get(letter) ?? 0) - expected) ** 2 / expected;
  }, 0);
}

test("letters fit their distribution at every position", () => {
  const words = english.words();
  for (let position = 0; position < POSITIONS; position++) {
    const population = words.map((word) => word[position]).filter(Boolean);
    const fit = chiSquare(draw(english, position, 100_000), population);
    assert.ok(fit < CHI_SQUARE_LIMIT, `position ${position}: chi-square ${fit}`);
  }
});

test("a position that no word reaches draws from all the letters of the words", () => {
  const drawn = draw(engine.compile(["ab", "abb", "z"]), 9, 20_000);
  assert.ok(chiSquare(drawn, [..."ababbz"]) < 18.4);
});

test("an empty dictionary draws every letter alike", () => {
  const drawn = draw(engine.compile([]), 0, 20_000);
  assert.ok(chiSquare(drawn, [..."abcdefghijklmnopqrstuvwxyz"]) < CHI_SQUARE_LIMIT);
});

test("no number at the edge of a column gives a letter that the position lacks", () => {
  const dictionary = engine.compile(["by", "my", "try"]);
  for (let column = 0; column < 32; column++) {
    for (const number of [column * 2 ** 27, (column + 1) * 2 ** 27 - 1]) {
      assert.match(dictionary.sampleLetter(0, number), /^[bmt]$/);
    }
  }
});

test("a seed repeats its letters, however the dictionary was made", () => {
  const compiled = engine.compile(english.tier("children").words());
  assert.deepEqual(draw(compiled, 2, 500), draw(english.tier("children"), 2, 500));
  assert.notDeepEqual(draw(compiled, 2, 500, 2), draw(compiled, 2, 500));
});

// Replays depend on these. If this fails, mend the engine and leave the letters as they are.
test("each number gives the letter that it always has", () => {
  const dictionary = engine.compile(
    "the quick brown fox jumps over a lazy dog while moonlight falls on rivers".split(" "),
  );
  const pinned = {
    0: "brfooottdwbrqqrdbtbfjorqrmlafddjmllllmfdqwfmofofffqmmbfbabom",
    1: "unouhauanrrhhoiaranuahrhhuhivaurrnhoonuooovonnaoohoaoohuuauo",
    4: "lsskesnskslsrlnsklersrlresksnsselssrrskeeksneelsnnsellkkssen",
    14: "szyfltrininivhvsmxtieeyrmuwhcyofigoseutionmsoelrtmotnotxvvso",
  };
  for (const [position, letters] of Object.entries(pinned)) {
    assert.equal(draw(dictionary, Number(position), 60).join(""), letters);
  }
});
