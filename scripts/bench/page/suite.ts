import { LANGUAGES } from "../../../game/rules/language.ts";
import { launchChromium } from "../../test/browser.ts";
import { type Site, withSite } from "../../test/page.ts";
import type { Case, Figures, Goal, Suite } from "../suite.ts";
import { type Held, measureEndurance } from "./endurance.ts";
import { framesToShow, idleScriptTime, measureStress } from "./frames.ts";
import {
  BUDGETS,
  firstVisitBudget,
  measureFirstVisit,
  measureSecondVisit,
  measureTitle,
} from "./transfer.ts";

const RAIN = "/?game=rain&seed=1&edition=2";
const HAND = "/?game=hand&letters=waybill";

/** A case whose figure may be `most` times its yardstick. Each has a Chromium of its own. */
function against(
  name: string,
  unit: string,
  most: number | undefined,
  measure: (site: Site) => Promise<readonly [game: number, yardstick: number]>,
): Case {
  const goal: Goal | undefined = most
    ? { of: "Game", to: "Yardstick", bound: "at most", must: most, aim: most }
    : undefined;
  async function run(): Promise<Figures> {
    await using browser = await launchChromium();
    const [Game, Yardstick] = await withSite(browser, measure);
    return { Game, Yardstick };
  }
  return { name, unit, goal, run };
}

function visit(
  name: string,
  budget: number,
  measure: (site: Site) => Promise<{ bytes: number }>,
): Case {
  return against(`${name}, against its budget`, "KB", 1, async (site) => {
    return [(await measure(site)).bytes / 1000, budget / 1000];
  });
}

function keyIn(game: string, path: string, key: string): Case {
  return against(`A key shows in ${game}`, "frames", 1, async (site) => {
    return [await framesToShow(site, path, key), 1];
  });
}

/** One long run serves all the cases about it. */
let endured: Awaited<ReturnType<typeof measureEndurance>> | undefined;

function after100(what: string, unit: string, most: number | undefined, of: keyof Held): Case {
  return against(`100 levels against 10: ${what}`, unit, most, async (site) => {
    endured ??= await measureEndurance(site);
    return [endured.late[of], endured.early[of]];
  });
}

export const pageSuite: Suite = {
  name: "page",
  cases: [
    ...LANGUAGES.map(({ code }) =>
      visit(
        `First visit (${code})`,
        firstVisitBudget(code),
        (site) => measureFirstVisit(site, code),
      )
    ),
    visit("Second visit", BUDGETS.secondVisit, measureSecondVisit),
    against("Title on a slow line, against its own files", "ms", 1.5, measureTitle),
    against("200 tiles, against plain Kaboom", "ms a frame", 1 / 8, measureStress),
    keyIn("Rain", RAIN, "n"),
    keyIn("Hand", HAND, "w"),
    against("Idle title, against Rain in play", "ms a second", undefined, async (site) => {
      return [await idleScriptTime(site, "/"), await idleScriptTime(site, RAIN)];
    }),
    after100("heap and buffers", "KB", 1.1, "heapKb"),
    after100("heap alone", "KB", undefined, "objectsAndCodeKb"),
    after100("heap less compiled code", "KB", 1.1, "objectsKb"),
    after100("textures", "count", 1.1, "textures"),
    after100("audio nodes", "count", 1.1, "audioNodes"),
    after100("DOM nodes", "count", 1.1, "domNodes"),
  ],
};
