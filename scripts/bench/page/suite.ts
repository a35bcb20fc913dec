import type { Case, Suite } from "../suite.ts";
import type * as measures from "./measures.ts";

/** A case whose figure may be `most` times its yardstick. */
function against(
  name: string,
  unit: string,
  most: number,
  measure: (page: typeof measures) => Promise<measures.Pair>,
): Case {
  return {
    name,
    unit,
    goal: { of: "Game", to: "Yardstick", bound: "at most", must: most, aim: most },
    async run() {
      // Playwright is large, and the other suites are spared it.
      const [Game, Yardstick] = await measure(await import("./measures.ts"));
      return { Game, Yardstick };
    },
  };
}

export const pageSuite: Suite = {
  name: "page",
  cases: [
    against("First visit, against its budget", "KB", 1, (page) => page.firstVisit()),
    against("Second visit, against its budget", "KB", 1, (page) => page.secondVisit()),
    against("200 tiles, against plain Kaboom", "ms a frame", 1 / 8, (page) => page.crowdedFrame()),
    against("A key shows in Rain", "frames", 1, (page) => page.keyDelay("/?game=rain&seed=1", "n")),
    against(
      "A key shows in Hand",
      "frames",
      1,
      (page) => page.keyDelay("/?game=hand&letters=waybill", "w"),
    ),
    against("Heap after 100 levels, against 10", "KB", 1.1, (page) => page.growth("heapKb")),
    against(
      "Textures after 100 levels, against 10",
      "count",
      1.1,
      (page) => page.growth("textures"),
    ),
    against(
      "Audio nodes after 100 levels, against 10",
      "count",
      1.1,
      (page) => page.growth("audioNodes"),
    ),
    against(
      "DOM nodes after 100 levels, against 10",
      "count",
      1.1,
      (page) => page.growth("domNodes"),
    ),
  ],
};
