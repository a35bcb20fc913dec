/** What the page costs while nobody touches it. */
import { setTimeout as sleep } from "node:timers/promises";
import type { DeviceOptions, Site } from "../../test/page.ts";

/** Long enough for the intro to end, and for the title's demonstration to begin. */
const SETTLE_MS = 12_000;
const SAMPLE_SECONDS = 8;

/** So small that drawing in software keeps up with the screen. The script does not mind the size. */
const VIEWPORT = { width: 480, height: 320 };

/** Milliseconds of the processor's time that script takes in each second at `path`. */
export async function idleScriptTime(
  site: Site,
  path: string,
  options: DeviceOptions = {},
): Promise<number> {
  await using page = await site.open(path, { viewport: VIEWPORT, realTime: true, ...options });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  async function scriptSeconds(): Promise<number> {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "ScriptDuration")?.value ?? NaN;
  }
  await sleep(SETTLE_MS);
  const before = await scriptSeconds();
  await sleep(SAMPLE_SECONDS * 1000);
  return (await scriptSeconds() - before) * 1000 / SAMPLE_SECONDS;
}
