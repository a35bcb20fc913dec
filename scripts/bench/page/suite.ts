import { LANGUAGES } from "../../../game/rules/language.ts";
import type { Case, Suite } from "../suite.ts";
import type { Held } from "./endurance.ts";
import type * as measures from "./measures.ts";

/** A case whose figure may be `most` times its yardstick. With no `most`, it has no goal. */
function against(
  name: string,
  unit: string,
  most: number | undefined,
  measure: (page: typeof measures) => Promise<measures.Pair>,
): Case {
  return {
    name,
    unit,
    goal: most
      ? { of: "Game", to: "Yardstick", bound: "at most", must: most, aim: most }
      : undefined,
    async run() {
      // Playwright is large, and the other suites are spared it.
      const [Game, Yardstick] = await measure(await import("./measures.ts"));
      return { Game, Yardstick };
    },
  };
}

function after100(what: string, unit: string, most: number | undefined, of: keyof Held): Case {
  return against(`100 levels against 10: ${what}`, unit, most, (page) => page.growth(of));
}

export const pageSuite: Suite = {
  name: "page",
  cases: [
    ...LANGUAGES.map(({ code }) =>
      against(`First visit (${code}), against its budget`, "KB", 1, (page) => page.firstVisit(code))
    ),
    against("Title on a slow line, against its own files", "ms", 1.5, (page) => page.titleDelay()),
    against("Second visit, against its budget", "KB", 1, (page) => page.secondVisit()),
    against("200 tiles, against plain Kaboom", "ms a frame", 1 / 8, (page) => page.crowdedFrame()),
    against(
      "A key shows in Rain",
      "frames",
      1,
      (page) => page.keyDelay("/?game=rain&seed=1&edition=2", "n"),
    ),
    against(
      "A key shows in Hand",
      "frames",
      1,
      (page) => page.keyDelay("/?game=hand&letters=waybill", "w"),
    ),
    against(
      "Idle title, against Rain in play",
      "ms a second",
      undefined,
      (page) => page.idleTitle(),
    ),
    after100("heap and buffers", "KB", 1.1, "heapKb"),
    after100("heap alone", "KB", undefined, "objectsAndCodeKb"),
    after100("heap less compiled code", "KB", 1.1, "objectsKb"),
    after100("textures", "count", 1.1, "textures"),
    after100("audio nodes", "count", 1.1, "audioNodes"),
    after100("DOM nodes", "count", 1.1, "domNodes"),
  ],
};
