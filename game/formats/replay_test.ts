import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { currentRules, GAME_IDS } from "../rules/games.ts";
import { createSetup } from "../rules/session.ts";
import { wrap } from "./envelope.ts";
import { FormatError } from "./format_error.ts";
import { makeReplay, MAX_TICKS, parseReplay } from "./replay.ts";

const RAIN = currentRules("rain");
const SAMPLE = {
  setup: createSetup(RAIN, 7),
  moves: [{ tick: 300, action: 2 }, { tick: 320, action: "submit" }],
  ticks: 400,
};
const withSetup = (changes) => makeReplay({ ...SAMPLE, setup: { ...SAMPLE.setup, ...changes } });

const recordings = fc.constantFrom(...GAME_IDS).map(currentRules).chain((rules) =>
  fc.tuple(
    fc.integer({ min: 0, max: 0xffff_ffff }),
    fc.record({ difficulty: fc.constantFrom("easy", "normal", "hard"), family: fc.boolean() }),
    fc.array(fc.tuple(fc.nat(5000), fc.oneof(fc.nat(2000), fc.constantFrom(...rules.commands)))),
  ).map(([seed, settings, steps]) => {
    let tick = 0;
    const moves = steps.map(([wait, action]) => ({ tick: tick += wait, action }));
    return { setup: createSetup(rules, seed, settings), moves, ticks: tick };
  })
);

test("any recording comes back as it was, from text that is safe in a link", async () => {
  await fc.assert(
    fc.property(recordings, (recording) => {
      const text = makeReplay(recording);
      assert.match(text, /^[\w-]+$/);
      assert.deepEqual(parseReplay(text), recording);
    }),
    { seed: 1 },
  );
});

test("names in any script and own words come back too", () => {
  const settings = { opponent: "friend", names: ["Zoë 🐟", "小明"], ownWords: ["because"] };
  const setup = createSetup(currentRules("hand"), 1, settings);
  assert.deepEqual(parseReplay(makeReplay({ setup, moves: [], ticks: 0 })).setup, setup);
});

test("a replay cut at any point is said to be cut short", () => {
  const text = makeReplay(SAMPLE);
  for (let length = 0; length < text.length; length++) {
    assert.throws(
      () => parseReplay(text.slice(0, length)),
      { problem: "cut-short" },
      String(length),
    );
  }
});

test("punctuation that a chat app leaves after a replay is ignored", () => {
  assert.deepEqual(parseReplay(` ${makeReplay(SAMPLE)}).\n`), SAMPLE);
});

for (
  const [what, text, problem] of [
    [
      "a changed character",
      makeReplay(SAMPLE).replace(/.$/, (last) => last === "A" ? "B" : "A"),
      "damaged",
    ],
    ["other text", "hello there", "damaged"],
    ["a garbled head", "run1-x-y-z", "damaged"],
    ["a later format", "run2-anything", "newer"],
    ["later rules", withSetup({ rules: { ...RAIN, version: 99 } }), "newer"],
    ["an unknown game", withSetup({ rules: { ...RAIN, game: "chess" } }), "newer"],
    ["a later edition", withSetup({ edition: 99 }), "newer"],
    ["no edition", withSetup({ edition: 0 }), "damaged"],
    ["an unknown setting", withSetup({ settings: { wind: 3 } }), "newer"],
    [
      "an unknown command",
      withSetup({ rules: { ...RAIN, commands: [...Array(40), "submit"] } }),
      "newer",
    ],
    ["a wrong setting", withSetup({ settings: { difficulty: 3 } }), "damaged"],
    ["over a day of play", makeReplay({ ...SAMPLE, ticks: MAX_TICKS + 1 }), "too-large"],
    ["a huge length", "run1-99999999-a-b", "too-large"],
  ]
) {
  test(`a replay with ${what} is refused as ${problem}`, () => {
    assert.throws(() => parseReplay(text), { name: "FormatError", problem });
  });
}

test("every game refuses a setting that it does not know", () => {
  for (const game of GAME_IDS) {
    assert.throws(() => createSetup(currentRules(game), 1, { wind: 3 }), undefined, game);
  }
});

test("any body under a true checksum gives a recording or a named error", async () => {
  const body = makeReplay(SAMPLE).split("-").slice(3).join("-");
  const noise = fc.stringMatching(/^[\w!-]{0,30}$/);
  await fc.assert(
    fc.property(fc.nat(body.length), noise, (keep, tail) => {
      try {
        parseReplay(wrap({ tag: "run", version: 1 }, body.slice(0, keep) + tail));
      } catch (error) {
        assert.ok(error instanceof FormatError, error);
      }
    }),
    { seed: 1, numRuns: 3000 },
  );
});
