import { MODELS, playOut } from "../../../game/players/models.ts";
import { rainPlayer } from "../../../game/players/rain/model_player.ts";
import { RAIN } from "../../../game/rules/rain/rules.ts";
import { countedRounds } from "../../../game/rules/rain/state.ts";
import { createRandom } from "../../../game/rules/random.ts";
import { TICKS_PER_SECOND } from "../../../game/rules/rules.ts";
import type { Recording } from "../../../game/rules/session.ts";
import { startSession } from "../../../game/rules/testing.ts";
import { madeUpEntry } from "../../../game/server/boards/testing.ts";
import { planMatch, playSide, sitDown } from "../../../game/server/duels/testing.ts";
import type { TestServer } from "../../../game/server/testing.ts";
import { tempFolder } from "../../test/folder.ts";
import type { Case, Suite } from "../suite.ts";
import { medians } from "../timing.ts";
import { fill, openSite, submitter } from "./site.ts";

const DUELS = 200;

/** The expert model's first run of Rain that reaches the tenth level. */
function tenLevelRun(): Recording {
  for (let seed = 1; seed < 100; seed++) {
    const player = rainPlayer(MODELS.expert, createRandom(seed));
    const { state, recording } = playOut(startSession(RAIN, seed), player);
    if (countedRounds(state).length === 10) return recording;
  }
  throw new Error("The expert model no longer reaches level 10 of Rain.");
}

const checking: Case = {
  name: "Enter a ten-level run",
  unit: "ms",
  goal: { of: "Playing it", to: "Server", bound: "at least", must: 10_000, aim: 10_000 },
  async run() {
    using folder = tempFolder();
    await using site = await openSite(folder);
    const run = tenLevelRun();
    const [time = NaN] = await medians(21, submitter(site, run));
    return { "Server": time, "Playing it": run.ticks * 1000 / TICKS_PER_SECOND };
  },
};

const reading: Case = {
  name: "Read 20 leaders and place 100, of 100,000",
  unit: "ms",
  goal: { of: "Server", to: "With 1,000", bound: "at most", must: 1.5, aim: 1.5 },
  async run() {
    using folder = tempFolder();
    await using short = await openSite(folder, "short");
    await using long = await openSite(folder, "long");
    await fill(short, 1000);
    await fill(long, 100_000);
    const read = ({ api }: TestServer) => async (): Promise<void> => {
      const { body } = await api.get(`scores?limit=20&mine=${madeUpEntry(99, 0).id}`);
      if (body.mine?.place !== 100) throw new Error("The board is out of order.");
    };
    const [ofLong = NaN, ofShort = NaN] = await medians(201, read(long), read(short));
    return { "Server": ofLong, "With 1,000": ofShort };
  },
};

const duelling: Case = {
  name: `${DUELS} duels of two hands at once`,
  unit: "moves",
  goal: { of: "Server", to: "Sent", bound: "at least", must: 1, aim: 1 },
  async run() {
    using folder = tempFolder();
    await using site = await openSite(folder);
    const tables = await Promise.all(
      Array.from({ length: DUELS }, () => sitDown(site.url, { hands: 2 })),
    );
    const sides = tables.flatMap((table) =>
      [table.host, table.guest].map((player, luck) => {
        return { player, table, plays: planMatch(table.view, luck).hands.flat() };
      })
    );
    const kept = await Promise.all(sides.map(async ({ player, table, plays }) => {
      const { you } = await playSide(player, table, plays);
      return plays.filter((play, index) => you.plays[index] === play);
    }));
    return { "Server": kept.flat().length, "Sent": sides.flatMap(({ plays }) => plays).length };
  },
};

/** Whole requests over loopback, to a server with its KV in a file. */
export const serverSuite: Suite = { name: "server", cases: [checking, reading, duelling] };
