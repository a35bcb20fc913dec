/** The main flow of each game, in the two engines that the other tests do not drive. */
import assert from "node:assert/strict";
import { firefoxSiteTest } from "../../../scripts/test/firefox.ts";
import { webkitSiteTest } from "../../../scripts/test/webkit.ts";
import { GAME_IDS } from "../../rules/games.ts";
import { FLOWS } from "./each_game_testing.ts";

async function playEach(page, visit) {
  assert.deepEqual(GAME_IDS.filter((game) => !FLOWS[game]), [], "a game has no flow here");
  for (const [game, play] of Object.entries(FLOWS)) await play(page, visit, game);
}

firefoxSiteTest("Firefox plays each game to its end, and its own keys stay out of play", playEach);
webkitSiteTest("WebKit plays each game to its end, and its own keys stay out of play", playEach);
