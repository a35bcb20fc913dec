/** The few journeys that the quick tests make in a browser. Each feature has more of its own. */
import assert from "node:assert/strict";
import {
  choose,
  chooseGame,
  dealtLetters,
  PHONE,
  press,
  siteTest,
  valueOf,
  visit,
} from "../../../scripts/test/page.ts";
import { GAME_IDS } from "../../rules/games.ts";
import {
  boardOn,
  giveName,
  loseRain,
  onlineTest,
  openFromTitle,
  playWord,
  sees,
} from "../features/testing.ts";
import { FLOWS } from "./each_game_testing.ts";

for (const game of GAME_IDS) {
  siteTest(`${game} plays to its end`, async (site) => {
    const page = await (await site.device()).newPage();
    await FLOWS[game](page, (path) => visit(page, path), game);
  });
}

onlineTest("a run goes from the title to a shared board", async (site) => {
  const page = await site.open();
  await page.keyboard.press("Escape");
  await chooseGame(page, "Rain");
  await press(page, "Play");
  const word = await loseRain(site, page);
  const score = await valueOf(page, "Score");
  await giveName(page, "Ann");
  await sees(page, "You are 1st");
  assert.deepEqual(await boardOn(page), [["1", "Ann", word, score]]);
});

onlineTest("a duel goes from an invitation to a winner", async (site) => {
  const ann = await site.open();
  await openFromTitle(ann, "Duel");
  await choose(ann, "1");
  await giveName(ann, "Ann", "Invite");
  const bob = await site.open(await valueOf(ann, "Link"), PHONE);
  await giveName(bob, "Bob", "Join");
  await playWord(ann, 4);
  await ann.keyboard.press(".");
  await dealtLetters(bob);
  await bob.keyboard.press(".");
  await sees(ann, "You win");
  await sees(bob, "Ann wins");
});
