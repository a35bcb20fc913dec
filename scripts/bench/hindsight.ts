import { MODELS, playOut } from "../../game/players/models.ts";
import { Study } from "../../game/players/rain/hindsight/mod.ts";
import { rainPlayer } from "../../game/players/rain/model_player.ts";
import { RAIN } from "../../game/rules/rain/rules.ts";
import { createRandom } from "../../game/rules/random.ts";
import { createSetup, Session } from "../../game/rules/session.ts";
import { DIFFICULTIES, type Difficulty } from "../../game/rules/settings.ts";
import { openEdition } from "../edition.ts";
import type { Case, Suite } from "./suite.ts";
import { median } from "./timing.ts";

const SEEDS = 21;

function millisecondsOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function studying(difficulty: Difficulty): Case {
  return {
    name: `Hindsight of a level: ${difficulty}`,
    unit: "ms",
    async run() {
      const edition = await openEdition();
      const levels = Array.from({ length: SEEDS }, (_, seed) => {
        const session = new Session(createSetup(RAIN, seed, { difficulty }), edition);
        const player = rainPlayer(MODELS.casual, createRandom(seed));
        const study = new Study(session);
        let step = 0;
        while (session.pace === "running") {
          playOut(session, player, 1);
          step = Math.max(step, millisecondsOf(() => session.pace === "running" && study.step()));
        }
        const left = millisecondsOf(() => study.finish());
        return { step, left, whole: millisecondsOf(() => new Study(session).finish()) };
      });
      return {
        "Longest step": median(levels.map(({ step }) => step)),
        "Left for the scoreboard": median(levels.map(({ left }) => left)),
        "All at once": median(levels.map(({ whole }) => whole)),
      };
    },
  };
}

/** What hindsight adds to a frame of Rain. */
export const hindsightSuite: Suite = { name: "hindsight", cases: DIFFICULTIES.map(studying) };
