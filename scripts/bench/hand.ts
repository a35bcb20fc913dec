import { bestPlay } from "../../game/rules/hand/offers.ts";
import { HAND } from "../../game/rules/hand/rules.ts";
import { SHORTEST_WORD } from "../../game/rules/letters.ts";
import { createLexicon } from "../../game/rules/lexicon.ts";
import { createSetup } from "../../game/rules/session.ts";
import { openEdition } from "../edition.ts";
import type { Case, Suite } from "./suite.ts";
import { race } from "./timing.ts";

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
      return race(runners, () => undefined, 1e6);
    },
  };
}

/** How long the page waits for the best split of a hand. */
export const handSuite: Suite = { name: "hand", cases: Object.entries(HANDS).map(solving) };
