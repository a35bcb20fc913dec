import { MODELS, playOut } from "../../../game/players/models.ts";
import { rainPlayer } from "../../../game/players/rain/model_player.ts";
import { RAIN } from "../../../game/rules/rain/rules.ts";
import { createRandom } from "../../../game/rules/random.ts";
import { startSession } from "../../../game/rules/testing.ts";
import { planMatch, sitDown } from "../../../game/server/duels/testing.ts";
import type { TestServer } from "../../../game/server/testing.ts";
import type { Case, Figures, Suite } from "../suite.ts";
import { fill, openSite, submitter } from "./site.ts";

/** How many games a second make a million a day. */
const MILLION_A_DAY = 1e6 / 86_400;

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
    "Reads/s at 1M a day": reads * MILLION_A_DAY,
    "Writes/s at 1M a day": writes * MILLION_A_DAY,
  };
}

/** What the page asks for one ranked run: seeds, the entry, and five leaders with its place. */
function rankedRun(name: string, above: number): Case {
  return {
    name,
    unit: "keys",
    async run() {
      await using site = await openSite();
      const player = rainPlayer(MODELS.casual, createRandom(1));
      const { recording, outcome } = playOut(startSession(RAIN, 1), player);
      await fill(site, above, outcome.score + above);
      const submit = submitter(site, recording);
      // The first finds where the counted places end, which the server then remembers.
      await submit();
      return await usageOf(site, 1, async () => {
        await site.api.ticket();
        await site.api.get(`scores?limit=5&mine=${await submit()}`);
      });
    },
  };
}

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
  unit: "keys",
  async run() {
    await using site = await openSite();
    return await usageOf(site, DUELS, () => playDuel(site));
  },
};

/** The keys that one game reads and writes. The store is in memory, and is watched as on Deploy. */
export const storageSuite: Suite = {
  name: "storage",
  cases: [
    rankedRun("Ranked run below place 1,000", 2000),
    rankedRun("Ranked run at place 500", 498),
    duel,
  ],
};
