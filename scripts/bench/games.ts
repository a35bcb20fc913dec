// What the games' own searches add to a frame.

import { MODELS, playOut } from "../../game/players/models.ts";
import { Study } from "../../game/players/rain/hindsight/mod.ts";
import { rainPlayer } from "../../game/players/rain/model_player.ts";
import { bestPlay } from "../../game/rules/hand/offers.ts";
import { HAND } from "../../game/rules/hand/rules.ts";
import { SHORTEST_WORD } from "../../game/rules/letters.ts";
import { createLexicon } from "../../game/rules/lexicon.ts";
import { RAIN } from "../../game/rules/rain/rules.ts";
import { createRandom } from "../../game/rules/random.ts";
import { createSetup, Session } from "../../game/rules/session.ts";
import { DIFFICULTIES, type Difficulty } from "../../game/rules/settings.ts";
import { openEdition } from "../edition.ts";
import type { Case, Suite } from "./suite.ts";
import { median, NANOSECONDS, race } from "./timing.ts";

/** The two worst were found by hill climbing: on the number of words, and on the solver's time. */
const HANDS = {
  "7 letters": "aeinrst",
  "10 letters": "aceilnorst",
  "15 letters, most words": "acdegilmnoprstu",
  "15 letters, with repeats": "aaacehimnnoprst",
};

function solving([name, letters]: [string, string]): Case {
  return {
    name: `Best hand: ${name} (${letters.toUpperCase()})`,
    unit: "ms",
    async run() {
      const edition = await openEdition();
      const lexicon = createLexicon(edition, createSetup(HAND, 0).settings);
      const holding = {
        language: "en",
        letters,
        size: letters.length,
        shortest: SHORTEST_WORD,
        bonus: HAND.spec.fullHandBonus,
      };
      const runners = {
        "Common words": () => bestPlay(lexicon, holding, "common"),
        "All words": () => bestPlay(lexicon, holding, "clean"),
      };
      return race(runners, NANOSECONDS.ms);
    },
  };
}

/** How long the page waits for the best split of a hand. */
export const handSuite: Suite = { name: "hand", cases: Object.entries(HANDS).map(solving) };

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
