import assert from "node:assert/strict";
import {
  assertAccessible,
  chooseGame,
  dealtLetters,
  itemsOf,
  press,
  siteTest,
  valueOf,
  visit,
} from "../../../../scripts/test/page.ts";
import { makeListLink } from "../../../formats/list_link.ts";
import { sumOf } from "../../../rules/hand/score.ts";
import { longestCommonWord, sees } from "./testing.ts";

async function openSetup(site) {
  const page = await site.open("/?game=hand");
  await press(page, "Pause");
  await press(page, "Quit");
  await chooseGame(page, "Hand");
  return page;
}

siteTest("a solo series: refusals, hints, a reload, the best hand and a replay", async (site) => {
  const page = await site.open("/?game=hand&letters=W,a y,BILL&seed=4&edition=2");
  assert.equal(await dealtLetters(page), "waybill");
  await assertAccessible(page);

  // A refusal names its cause, and the hand stays whole.
  const refusals = { baby: "No second B in this hand", a: "Too short", lwb: "LWB is not a word" };
  for (const [word, cause] of Object.entries(refusals)) {
    await page.keyboard.type(`${word}\n`);
    await sees(page, cause);
    assert.deepEqual([await dealtLetters(page), await valueOf(page, "Score")], ["waybill", "0"]);
  }

  // Capitals count alike, a click on Mute keeps no focus, and a second Enter does nothing.
  await press(page, "Mute");
  await page.keyboard.type("WAYl");
  await page.keyboard.press("Backspace");
  await sees(page, "9 × 3 = 27");
  await page.keyboard.type("\n\n");
  assert.deepEqual(await itemsOf(page, "Words formed"), ["way 9 × 3 = 27"]);
  assert.deepEqual([await valueOf(page, "Score"), await valueOf(page, "Tiles")], ["27", "4"]);
  assert.equal(await page.getByLabel("Mute").getAttribute("aria-pressed"), "false");
  await press(page, "Mute");

  await page.keyboard.type(" ");
  const shuffled = await dealtLetters(page);
  assert.notEqual(shuffled, "bill");
  for (const hint of ["a word of 4 letters", "starts with B", "Try BILL"]) {
    await press(page, "Hint");
    await sees(page, hint);
  }

  await page.keyboard.type("bi");
  await visit(page);
  await sees(page, "Paused");
  await assertAccessible(page);
  await press(page, "How to play");
  await assertAccessible(page);
  await press(page, "Back");
  await press(page, "Continue");
  assert.deepEqual([await dealtLetters(page), await valueOf(page, "Word")], [shuffled, "BI"]);

  // The last letter ends the hand. The best words are kept back until asked for.
  await page.keyboard.type("ll\n");
  await sees(page, "32% of the best possible 155");
  await sees(page, "Hinted");
  assert.equal(await page.getByRole("button", { name: "waybill" }).count(), 0);
  await page.getByText("Show the best words").click();
  await page.getByRole("button", { name: "waybill" }).click();
  await page.getByRole("status").getByText(/goods|cargo|receipt/).waitFor();
  assert.deepEqual(await itemsOf(page, "From common words"), ["wily 40", "lab 15"]);
  await assertAccessible(page);

  await press(page, "Replay this hand");
  await page.keyboard.type("waybill\n");
  await sees(page, "15 × 7 + 50 = 155");
  await sees(page, "A perfect hand!");
  assert.deepEqual([await valueOf(page, "First try"), await valueOf(page, "Score")], ["51", "155"]);

  await press(page, "New hand");
  const word = longestCommonWord(await dealtLetters(page));
  await page.keyboard.type(`${word}.`);
  await press(page, "End");
  await sees(page, "2 hands played");
  assert.equal(
    await valueOf(page, "Score"),
    `${51 + sumOf(word, { size: 7, bonus: 50, language: "en" }).points}`,
  );
  await page.getByRole("cell", {
    name: `${51 + sumOf(word, { size: 7, bonus: 50, language: "en" }).points}`,
    exact: true,
  }).waitFor();
  await assertAccessible(page);

  for (const [letters, cause] of [["way8ill", "not “8”"], ["ab", "this one has 2"]]) {
    await visit(page, `/?game=hand&letters=${letters}`);
    await sees(page, cause);
  }
});

siteTest("a match against the computer, and one for two at a screen", async (site) => {
  const page = await openSetup(site);
  await page.getByLabel("Computer").check();
  await page.getByLabel("Master").check();
  await page.getByLabel("Number of hands").selectOption("2");
  await page.getByLabel("Set the first hand").fill("bill-way");
  await sees(page, "not “-”");
  await page.getByLabel("Set the first hand").fill("Bill way");
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await press(page, "Share");
  await page.getByText("Copied.").first().waitFor();
  const link = await page.evaluate("navigator.clipboard.readText()");
  await page.getByLabel("Custom").check();
  await page.getByLabel("Letters in a hand").selectOption("15");
  await page.getByLabel("Shortest word").selectOption("3");
  await assertAccessible(page);
  await press(page, "Play");

  // A word of exactly the shortest length scores.
  assert.equal(await dealtLetters(page), "billway");
  await page.keyboard.type("by\n");
  await sees(page, "Too short: use 3 letters or more");
  await page.keyboard.type("way\n.");
  await sees(page, "Computer wins this hand.");
  assert.deepEqual(await itemsOf(page, "Words of Computer"), ["waybill  155"]);
  await assertAccessible(page);
  await press(page, "New hand");
  assert.equal((await dealtLetters(page)).length, 15);
  await sees(page, "You 27, Computer 155");
  await press(page, "Finish");
  await press(page, "End");
  await page.getByRole("heading", { name: "Computer wins", exact: true }).waitFor();
  assert.equal(await valueOf(page, "Score"), "27");

  await press(page, "Main menu");
  await chooseGame(page, "Hand");
  await page.getByLabel("Two players").check();
  await page.getByLabel("Custom").uncheck();
  await page.getByLabel("Name of player 1").fill("<b>Al</b>");
  await page.getByLabel("Name of player 2").fill("[b]Bo[/b]");
  await press(page, "Play");
  await sees(page, "<b>Al</b>’s turn");
  await assertAccessible(page);
  await press(page, "Ready");
  await page.keyboard.type("wily\n.");

  const shown = () => page.locator(".hud").textContent();
  await sees(page, "[b]Bo[/b]’s turn");
  assert.doesNotMatch(await shown(), /wily|40/i);
  await press(page, "Ready");
  assert.equal(await dealtLetters(page), "billway");
  assert.doesNotMatch(await shown(), /wily|40/i);
  await page.keyboard.type("way\nbill\n");
  await sees(page, "[b]Bo[/b] wins this hand.");
  assert.deepEqual(await itemsOf(page, "Words of <b>Al</b>"), ["wily  40"]);

  await press(page, "New hand");
  const racks = [];
  for (const _ of ["Al", "Bo"]) {
    await press(page, "Ready");
    racks.push(await dealtLetters(page));
    await page.keyboard.type(`${longestCommonWord(racks[0])}.`);
  }
  assert.equal(racks[0], racks[1]);
  await sees(page, "A draw.");
  await press(page, "End");
  await page.getByRole("heading", { name: "[b]Bo[/b] wins", exact: true }).waitFor();
  await assertAccessible(page);

  await visit(page, link);
  assert.equal(await dealtLetters(page), "billway");
});

siteTest("an own list is dealt, clued, marked and reported", async (site) => {
  const clues = { friend: /someone you know well/, window: /glass/ };
  const list = makeListLink({
    name: "Week 3",
    language: "en",
    entries: Object.keys(clues).map((text) => ({ text })),
  });
  const page = await site.open(`/#list=${list}`);
  await page.getByRole("button", { name: /^Save/ }).click();
  await press(page, "Hand");
  await page.getByLabel("Number of hands").selectOption("1");
  await press(page, "Play 2 hands");
  await press(page, "Play");

  await sees(page, "6 letters");
  const isFriend = await page.getByText("F…, 6 letters").isVisible();
  const [first, second] = isFriend ? ["friend", "window"] : ["window", "friend"];
  await sees(page, clues[first]);
  await assertAccessible(page);
  await page.keyboard.type(`${first}\n`);
  assert.match((await itemsOf(page, "Words formed"))[0], /on your list/);
  assert.equal(await page.locator(".clue").count(), 0);
  await press(page, "Finish");
  await press(page, "New hand");

  await sees(page, clues[second]);
  await press(page, "Finish");
  assert.doesNotMatch(await page.locator(".hud").textContent(), new RegExp(second));
  await page.getByText("Show the word from your list").click();
  await page.getByText(second, { exact: true }).waitFor();
  await press(page, "End");
  await sees(page, "1 of 2 words spelled");
  await page.getByRole("row", { name: `${first} Letters right` }).waitFor();
  await page.getByRole("row", { name: `${second} Missed` }).waitFor();
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.getByRole("table", { name: "Words of the list" }).isVisible(), true);
  assert.equal(await page.getByRole("table", { name: "Hands" }).isVisible(), false);

  // Two players get a report each, and not only the one who won.
  await page.emulateMedia({ media: "screen" });
  await press(page, "Main menu");
  await chooseGame(page, "Hand");
  await page.getByLabel("Two players").check();
  await press(page, "Play");
  await press(page, "Ready");
  await sees(page, "6 letters");
  const word = await page.getByText("F…, 6 letters").isVisible() ? "friend" : "window";
  await page.keyboard.type(`${word}\n.`);
  await press(page, "Ready");
  await press(page, "Finish");
  await press(page, "End");
  await sees(page, "1 of 1 word spelled");
  const [one, two] = await page.locator(".sheet").allTextContents();
  assert.match(one, /Player 1.*1 of 1 word spelled/);
  assert.match(two, /Player 2.*0 of 1 word spelled/);
  await page.emulateMedia({ media: "print" });
  assert.equal((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g).length, 2);
});

siteTest("Hand's lesson is not finished until a word has been made", async (site) => {
  const page = await site.open("/", { preferences: { taught: [] } });
  await chooseGame(page, "Hand");
  await press(page, "Play");
  await press(page, "Finish");
  assert.match(await page.locator(".lesson-advice").textContent(), /^Spell CAT/);
  await page.keyboard.type("cat\n");
  await press(page, "Finish");
  await page.getByLabel("Tiles", { exact: true }).waitFor();
});

siteTest("Hand's lesson does not ask for another good word to be undone", async (site) => {
  const page = await site.open("/", { preferences: { taught: [] } });
  await chooseGame(page, "Hand");
  await press(page, "Play");
  await page.getByText("Spell CAT").waitFor();
  await page.keyboard.type("r");
  await page.getByText("Press Backspace").waitFor();
  await page.keyboard.type("at");
  await page.getByText("That is a word").waitFor();
});
