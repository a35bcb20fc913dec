import { utcDate } from "../../../game/formats/api/calendar.ts";
import { dailySetup } from "../../../game/formats/api/daily.ts";
import { makeReplay } from "../../../game/formats/replay.ts";
import { MODELS, playOut } from "../../../game/players/models.ts";
import { rainPlayer } from "../../../game/players/rain/model_player.ts";
import type { Hand } from "../../../game/rules/hand/state.ts";
import { RAIN } from "../../../game/rules/rain/rules.ts";
import { createRandom } from "../../../game/rules/random.ts";
import { editionOf, Session, type Setup } from "../../../game/rules/session.ts";
import { startSession } from "../../../game/rules/testing.ts";
import { planMatch, sitDown } from "../../../game/server/duels/testing.ts";
import { finishHand, type TestServer } from "../../../game/server/testing.ts";
import type { Case, Figures, Suite } from "../suite.ts";
import { fill, openSite, submitter } from "./site.ts";

/** What a month of Deno Deploy's free plan includes. */
const FREE = { readUnits: 1_000_000, writeUnits: 500_000 };

const DUELS = 10;

async function usageOf(
  site: TestServer,
  games: number,
  play: () => Promise<void>,
): Promise<Figures> {
  const { usage } = site.services.store;
  const before = { ...usage };
  for (let game = 0; game < games; game++) await play();
  const reads = (usage.readUnits - before.readUnits) / games;
  const writes = (usage.writeUnits - before.writeUnits) / games;
  return {
    "Reads": reads,
    "Writes": writes,
    "Games in a free month": Math.floor(Math.min(FREE.readUnits / reads, FREE.writeUnits / writes)),
  };
}

/** What the page asks for one ranked run: seeds, the entry, and five leaders with its place. */
function rankedRun(name: string, above: number, entries: number): Case {
  return {
    name,
    unit: "units",
    async run() {
      await using site = await openSite();
      const player = rainPlayer(MODELS.casual, createRandom(1));
      const { recording, outcome } = playOut(startSession(RAIN, 1), player);
      await fill(site, entries, outcome.score + above);
      const submit = submitter(site, recording);
      return await usageOf(site, 1, async () => {
        await site.api.ticket();
        await site.api.get(`scores?limit=5&mine=${await submit()}`);
      });
    },
  };
}

/** Each is compared with the entries around it, so the board is filled by real runs. */
const daily: Case = {
  name: "Daily Hand, on a board of 50",
  unit: "units",
  async run() {
    await using site = await openSite();
    const date = utcDate(site.services.now());
    // The daily Hand has Hand's rules, which its type does not say.
    const setup = dailySetup("hand", date) as Setup<Hand>;
    const edition = await site.services.editions(editionOf(setup));
    let luck = 0;
    const play = async (): Promise<void> => {
      const replay = makeReplay(finishHand(new Session(setup, edition), luck++).recording);
      const { entry } = (await site.api.post("scores", { name: "Ann", daily: date, replay })).body;
      await site.api.get(`scores?game=hand&period=daily&limit=5&mine=${entry.id}`);
    };
    while (luck < 50) await play();
    return await usageOf(site, 10, play);
  },
};

/** Each move is answered to both players before the next, as when people play. */
async function playDuel({ url }: TestServer): Promise<void> {
  const { host, guest, path, view } = await sitDown(url);
  let { revision } = view;
  for (const [luck, player] of [host, guest].entries()) {
    const plays = planMatch(view, luck).hands.flat();
    for (let count = 1; count <= plays.length; count++) {
      const news = [host, guest].map((each) => each.get(`${path}?after=${revision}`));
      await new Promise((resolve) => setTimeout(resolve, 5));
      const body = { match: view.match, plays: plays.slice(0, count) };
      revision = (await player.post(`${path}/plays`, body)).body.revision;
      await Promise.all(news);
    }
  }
}

const duel: Case = {
  name: "Duel of three hands, both players",
  unit: "units",
  async run() {
    await using site = await openSite();
    return await usageOf(site, DUELS, () => playDuel(site));
  },
};

/**
 * What one game reads and writes, in Deploy's units. The store is in memory, and is watched as on
 * Deploy.
 */
export const storageSuite: Suite = {
  name: "storage",
  cases: [
    rankedRun("Ranked run below place 1,000", 2000, 2000),
    rankedRun("Ranked run at place 500, on full boards", 499, 1000),
    rankedRun("Ranked run at place 50, of 100", 49, 99),
    daily,
    duel,
  ],
};
