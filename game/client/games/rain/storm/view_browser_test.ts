import assert from "node:assert/strict";
import {
  advance,
  assertAccessible,
  itemsOf,
  PHONE,
  press,
  siteTest,
  typeWord,
  untilHeading,
  valueOf,
} from "../../../../../scripts/test/page.ts";
import { openDictionary } from "../../../../../wasm/mod.ts";

const common = (await openDictionary()).tier("common");

const waterOn = async (page) => parseInt(await valueOf(page, "Water"));

async function longestInSky(page) {
  const tiles = await itemsOf(page, "Letters");
  const letters = tiles.map((tile) => tile.replace(/^(gold|ice) /, "").replace("blank", "?")[0]);
  return common.longestFrom(letters.join(""));
}

siteTest(
  "a long word pushes the river back; the flood ends the run, with its hindsight",
  async (site) => {
    const page = await site.open("/?game=storm&seed=3&edition=2");
    await page.getByLabel("Water", { exact: true }).waitFor();
    await advance(page, 12_000, 250);
    const [before, word] = [await waterOn(page), await longestInSky(page)];
    await typeWord(page, word);
    assert.ok(await waterOn(page) <= before - 8);
    assert.equal(await valueOf(page, "Boost"), "×2");
    const score = await valueOf(page, "Score");
    await assertAccessible(page);

    await advance(page, 140_000, 250);
    await untilHeading(page, "The river reached the line");
    await page.getByRole("list", { name: "Missed words" }).waitFor();
    await assertAccessible(page);

    // After a reload the hindsight is worked out again, in the background.
    const missed = await itemsOf(page, "Missed words");
    await page.reload();
    await press(page, "Continue");
    await page.getByRole("list", { name: "Missed words" }).waitFor();
    assert.deepEqual([missed.length, await itemsOf(page, "Missed words")], [4, missed]);
    await advance(page, 1000);
    await press(page, "Continue");
    await untilHeading(page, "Swept away");
    assert.equal(await valueOf(page, "Score"), score);
  },
);

siteTest(
  "Calm tells a screen reader the letters and the water, and can be played to the end",
  async (site) => {
    const page = await site.open("/?game=storm&seed=3&edition=2&calm=1&difficulty=hard", {
      reducedMotion: "reduce",
    });
    await page.getByLabel("Water", { exact: true }).waitFor();
    await page.keyboard.press("Space");
    await advance(page, 500);
    await page.getByText(/Letters, lowest first: .* Water at \d+%/).last().waitFor({
      state: "attached",
    });
    const word = await longestInSky(page);
    await typeWord(page, word);
    assert.match((await itemsOf(page, "Words formed"))[0], new RegExp(word));
    while (await page.getByLabel("Water", { exact: true }).count()) {
      await page.keyboard.press(
        "Space",
      );
    }
    await untilHeading(page, "The river reached the line");
  },
);

siteTest("the first Storm begins with a lesson of one long word", async (site) => {
  const page = await site.open("/", {
    ...PHONE,
    viewport: { width: 320, height: 568 },
    preferences: { taught: [], largeText: true },
  });
  await page.getByRole("button", { name: /^Rain/ }).tap();
  await page.getByRole("button", { name: /^Storm/ }).tap();
  await untilHeading(page, "Storm");
  await press(page, "Play");
  const advice = page.getByText(/dashed line/);
  const [, word] = /Spell (\w{5}):/.exec(await advice.textContent());
  await advance(page, 4000, 250);
  // The tiles hang in the sky's middle third, which the advice must leave in sight.
  const [note, sky] = [await advice.boundingBox(), await page.locator(".rain-sky").boundingBox()];
  assert.ok(note.y + note.height < sky.y + sky.height / 3);
  await typeWord(page, word);
  await page.getByText(/^Down it goes/).waitFor();
  await press(page, "Start");
  await page.getByLabel("Water", { exact: true }).waitFor();
});

siteTest(
  "on a small sideways phone, the word keeps clear of a score of five figures",
  async (site) => {
    const viewport = { width: 568, height: 320 };
    const page = await site.open("/?game=storm&seed=1&edition=2", { ...PHONE, viewport });
    await page.getByLabel("Score", { exact: true }).evaluate((score) =>
      score.textContent = "20000"
    );
    const word = await page.locator(".tray").boundingBox();
    const left = await page.locator(".hud-values").first().boundingBox();
    const right = await page.locator(".hud-values").last().boundingBox();
    assert.ok(
      left.x + left.width <= word.x && word.x + word.width <= right.x,
      JSON.stringify([left, word, right]),
    );
  },
);
