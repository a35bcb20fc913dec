import type { Browser } from "playwright-core";
import { buildSite } from "../../build/site.ts";
import { launchChromium } from "../../test/browser.ts";
import { type Site, withSite } from "../../test/page.ts";
import type { Case, Suite } from "../suite.ts";
import { type Held, measureEndurance } from "./endurance.ts";
import { framesToShow } from "./key_delay.ts";
import { measureStress } from "./stress.ts";
import {
  FIRST_VISIT_BUDGET,
  measureFirstVisit,
  measureSecondVisit,
  SECOND_VISIT_BUDGET,
} from "./transfer.ts";

let built: Promise<void> | undefined;

async function inChromium<T>(measure: (browser: Browser) => Promise<T>): Promise<T> {
  await (built ??= buildSite());
  const browser = await launchChromium();
  try {
    return await measure(browser);
  } finally {
    await browser.close();
  }
}

function onSite<T>(measure: (site: Site) => Promise<T>): Promise<T> {
  return inChromium((browser) => withSite(browser, measure));
}

/** A case that gives the game's figure and a yardstick, and may be `most` times the yardstick. */
function against(
  name: string,
  unit: string,
  most: number,
  measure: () => Promise<readonly [game: number, yardstick: number]>,
): Case {
  return {
    name,
    unit,
    goal: { of: "Game", to: "Yardstick", bound: "at most", must: most, aim: most },
    async run() {
      const [Game, Yardstick] = await measure();
      return { Game, Yardstick };
    },
  };
}

function keyCase(game: string, query: string, key: string): Case {
  return against(`A key shows in ${game}, against the next frame`, "frames", 1, async () => [
    await onSite((site) => framesToShow(site, `/?${query}`, key)),
    1,
  ]);
}

/** One long run serves all the cases about it. */
let endured: ReturnType<typeof measureEndurance> | undefined;

function enduranceCase(what: string, unit: string, figure: keyof Held): Case {
  return against(`${what} after 100 levels, against 10`, unit, 1.1, async () => {
    const { early, late } = await (endured ??= onSite(measureEndurance));
    return [late[figure], early[figure]];
  });
}

export const pageSuite: Suite = {
  name: "page",
  cases: [
    against("First visit, against its budget", "KB", 1, async () => [
      (await onSite(measureFirstVisit)).bytes / 1000,
      FIRST_VISIT_BUDGET / 1000,
    ]),
    against("Second visit, against its budget", "KB", 1, async () => [
      (await onSite(measureSecondVisit)).bytes / 1000,
      SECOND_VISIT_BUDGET / 1000,
    ]),
    against("A frame of 200 tiles, against plain Kaboom", "ms", 1 / 8, async () => {
      const { game, plain } = await inChromium(measureStress);
      return [game, plain];
    }),
    keyCase("Rain", "game=rain&seed=1", "n"),
    keyCase("Hand", "game=hand&letters=waybill", "w"),
    enduranceCase("Heap", "KB", "heapKb"),
    enduranceCase("Textures", "count", "textures"),
    enduranceCase("Audio nodes", "count", "audioNodes"),
    enduranceCase("DOM nodes", "count", "domNodes"),
  ],
};
