import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import {
  assertAccessible,
  choose,
  dealtLetters,
  download,
  itemsOf,
  press,
  siteTest,
  typeWord,
  untilHeading,
  valueOf,
  visit,
} from "../../../../scripts/test/page.ts";
import { makeReplay } from "../../../formats/replay.ts";
import { Study } from "../../../players/rain/hindsight/mod.ts";
import { modelRun } from "../../../players/testing.ts";
import { bestWord } from "../../../rules/rules.ts";
import { openSaved } from "../replays/testing.ts";

const SMALL = { viewport: { width: 480, height: 640 } };

const wordsIn = async (page, list) => (await itemsOf(page, list)).map((item) => item.split(" ")[0]);
const saves = (page) => page.evaluate(`({ ...localStorage, "letter-rain/seeds": null })`);

async function chooseFile(page, button, text) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, button)]);
  await chooser.setFiles({ name: "file", mimeType: "text/plain", buffer: Buffer.from(text) });
}

siteTest("the word book fills with play, and moves to another device in a file", async (site) => {
  const lost = modelRun("rain", 5, { ticks: 1200, settings: { difficulty: "hard" } });
  while (lost.pace === "running") lost.tick();
  const missed = new Study(lost).finish().misses.map(({ word }) => word);
  const { score, words } = lost.outcome;

  const page = await openSaved(site, lost.recording, { ...SMALL, preferences: { name: "Al" } });
  await press(page, "Continue");
  await untilHeading(page, "Level 1 lost: Game Over");
  await press(page, "Continue");
  await press(page, "Main menu");
  await press(page, "Word book");
  await page.getByLabel("Best word").getByRole("img", { name: bestWord(words).word }).waitFor();
  assert.deepEqual(
    (await wordsIn(page, "Words found")).sort(),
    words.map(({ word }) => word).sort(),
  );
  await assertAccessible(page);
  await page.getByLabel("Search your words").fill(words[0].word.toUpperCase());
  assert.deepEqual(await wordsIn(page, "Words found"), [words[0].word]);

  await choose(page, "Scores");
  await page.getByRole("img", { name: `Scores, oldest first: ${score}` }).waitFor();
  await page.getByText(/^\d+% of par\. \w+ at \d+%\.$/).waitFor();
  await assertAccessible(page);
  await page.getByRole("button", { name: "Watch the run" }).click();
  await untilHeading(page, "Replay of Rain");
  await press(page, "Back");

  await choose(page, "Missed");
  assert.deepEqual(await wordsIn(page, "Missed words"), missed);
  await assertAccessible(page);
  await press(page, "Make them a list");
  await page.getByRole("article", { name: "Missed words" }).getByText(missed.join(", ")).waitFor();
  await press(page, "Back");
  await choose(page, "Data");
  const { text } = await download(page, "Export");

  const other = await site.open("/?game=none", SMALL);
  await press(other, "Main menu");
  await press(other, "Word book");
  await choose(other, "Data");
  const untouched = await saves(other);
  await chooseFile(other, "Import", text.slice(0, -20));
  await other.getByText("cut short. Nothing was changed.").waitFor();
  assert.deepEqual(await saves(other), untouched);
  await assertAccessible(other);

  await chooseFile(other, "Import", text);
  await other.getByText("Imported.").waitFor();
  await visit(other, "/?game=none");
  const [mine, theirs] = [await saves(page), await saves(other)];
  for (const name of ["words", "practice", "lists", "scores"]) {
    assert.ok(mine[`letter-rain/${name}`].length > 50);
    assert.deepEqual(...[theirs, mine].map((saves) => JSON.parse(saves[`letter-rain/${name}`])));
  }
  assert.equal(JSON.parse(theirs["letter-rain/options"]).data.name, "Al");

  await chooseFile(page, "Open a replay", text);
  await page.getByText("This is not a replay.").waitFor();
  await chooseFile(page, "Open a replay", makeReplay(lost.recording));
  assert.equal(await valueOf(page, "To beat"), String(score));
});

siteTest(
  "a hand's words can all be found, and its best one comes back for practice",
  async (site) => {
    const page = await site.open("/?game=hand&letters=retains");
    await dealtLetters(page);
    await typeWord(page, "rain");
    await page.keyboard.press(".");
    await page.getByText("Show all the words").click();
    await page.getByRole("list", { name: "7 letters" }).getByText("retinas").waitFor();
    assert.ok((await wordsIn(page, "7 letters")).includes("nastier"));
    await assertAccessible(page);

    await press(page, "Find them all");
    for (const [word, answer] of [["rain", "already"], ["rainy", "No Y"], ["stain", "2 of "]]) {
      await typeWord(page, word);
      await page.getByText(answer).waitFor();
    }
    await assertAccessible(page);
    await visit(page);
    await press(page, "Continue");
    await press(page, "Find them all");
    await page.getByText("2 of ").waitFor();

    await visit(page, "/?game=none");
    await press(page, "Main menu");
    await press(page, "Word book");
    await page.getByText("2 words found").waitFor();
    await choose(page, "Finder");
    await page.getByRole("textbox").fill("freind");
    await page.getByRole("list", { name: "Did you mean" }).getByText("friend", { exact: true })
      .waitFor();
    await page.getByRole("textbox").fill("Friend");
    await page.getByText("FRIEND is a word.").waitFor();
    assert.ok((await wordsIn(page, "Anagrams")).includes("finder"));
    await assertAccessible(page);

    await choose(page, "Missed");
    const [missed, ...others] = await wordsIn(page, "Missed words");
    assert.deepEqual([missed.length, others], [7, []]);
    await press(page, "Practise");
    await dealtLetters(page);
    await typeWord(page, missed);
    await visit(page, "/?game=none");
    await press(page, "Main menu");
    await press(page, "Word book");
    await choose(page, "Missed");
    assert.deepEqual(await itemsOf(page, "Resting words"), [`${missed} 1/5`]);
  },
);
