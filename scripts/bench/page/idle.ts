/** What the page costs while nobody touches it. */
import { setTimeout as sleep } from "node:timers/promises";
import { type DeviceOptions, type Site, visit } from "../../test/page.ts";
import { scriptTime } from "./script_time.ts";

/** Long enough for the intro to end, and for the title's demonstration to begin. */
const SETTLE_MS = 12_000;
const SAMPLE_SECONDS = 8;

/** Drawn in software, frames would come at a fraction of a screen's rate, and hide the cost. */
const NO_DRAWING = `for (const name of ["clear", "drawElements"]) {
  WebGLRenderingContext.prototype[name] = () => {};
}`;

/** Milliseconds of the processor's time that script takes in each second at `path`. */
export async function idleScriptTime(
  site: Site,
  path: string,
  options: DeviceOptions = {},
): Promise<number> {
  await using device = await site.device({ realTime: true, ...options });
  await device.addInitScript(NO_DRAWING);
  const page = await device.newPage();
  await visit(page, path);
  await sleep(SETTLE_MS);
  return await scriptTime(page, () => sleep(SAMPLE_SECONDS * 1000)) / SAMPLE_SECONDS;
}
