import assert from "node:assert/strict";
import { test } from "node:test";
import { addDays } from "../../formats/api/calendar.ts";
import { DAILY_GAMES, dailySetup } from "../../formats/api/daily.ts";
import { MODELS, playOut } from "../../players/models.ts";
import { createRandom } from "../../rules/random.ts";
import { Session } from "../../rules/session.ts";
import { edition } from "../../rules/testing.ts";
import { markFor } from "../play/game_entry.ts";
import { GAMES } from "./table.ts";

for (const game of DAILY_GAMES) {
  test(`no one moon is over half of the casual model's in the daily ${game}`, async (t) => {
    const createPlayer = await GAMES[game].ladder.loadPlayer();
    const marks = Array.from({ length: 30 }, (_, day) => {
      const session = new Session(dailySetup(game, addDays("2027-02-01", day)), edition);
      return GAMES[game].marksOf(playOut(session, createPlayer(MODELS.casual, createRandom(day))));
    }).flat();
    const shares = [...Map.groupBy(marks.sort(), (mark) => mark)]
      .map(([mark, { length }]) => [mark, Math.round(100 * length / marks.length)]);
    t.diagnostic(shares.map(([mark, share]) => `${mark}: ${share}%`).join(", "));
    assert.ok(shares.length >= 4 && shares.every(([, share]) => share <= 50), String(shares));
  });
}

test("40 and 86 points get different moons, whatever a hand of seven allows", () => {
  for (let best = 86; best <= 600; best++) assert.ok(markFor(86, best) > markFor(40, best));
});
