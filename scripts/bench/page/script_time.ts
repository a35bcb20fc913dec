import type { Page } from "playwright-core";

/** Milliseconds of the processor's time that the page's script takes while `work` goes on. */
export async function scriptTime(page: Page, work: () => Promise<unknown>): Promise<number> {
  const devTools = await page.context().newCDPSession(page);
  // The thread's own clock stands still while other programs have the processor.
  await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
  async function seconds(): Promise<number> {
    const { metrics } = await devTools.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "ScriptDuration")?.value ?? NaN;
  }
  const before = await seconds();
  await work();
  const after = await seconds();
  await devTools.detach();
  return (after - before) * 1000;
}
