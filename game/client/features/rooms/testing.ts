/** What the browser tests of rooms, parties and tables share. Nothing else imports this. */
import type { Page } from "playwright-core";
import { advance, type DeviceOptions } from "../../../../scripts/test/page.ts";
import { standInSpeech } from "../../../../scripts/test/speech.ts";
import { giveName, type OnlineSite, openFromTitle } from "../testing.ts";

/** Opens `path` on a new device that can say words. */
export async function openDevice(
  site: OnlineSite,
  path: string,
  options?: DeviceOptions,
): Promise<Page> {
  const device = await site.device(options);
  await device.addInitScript(standInSpeech());
  return await site.openTab(device, path);
}

/** Joins a room on a device that is the player's alone. */
export async function join(
  site: OnlineSite,
  link: string,
  name: string,
  options?: DeviceOptions,
): Promise<Page> {
  const page = await openDevice(site, link, options);
  await page.getByRole("switch", { name: "Only I use this device" }).check();
  await giveName(page, name, "Join");
  return page;
}

/** Lets time pass on the server, and as much on each page's own count of it. */
export async function pass(site: OnlineSite, ms: number, ...pages: readonly Page[]): Promise<void> {
  // The pages go first: one that heard the new time before its own step would add `ms` twice.
  // Their runs wait meanwhile, or the server would refuse them as too soon.
  const passed = Promise.withResolvers<void>();
  for (const page of pages) {
    await page.route("**/runs", (route) => passed.promise.then(() => route.fallback()));
    await advance(page, ms, ms);
  }
  site.server.pass(ms);
  passed.resolve();
}

/** Waits until what has this label holds `text`. */
export function shows(page: Page, label: string, text: string | RegExp): Promise<void> {
  return page.getByLabel(label, { exact: true }).filter({ hasText: text }).waitFor();
}

/** Begins a party or a table from the title, by its button under Friends. */
export async function gather(page: Page, button: string, name: string): Promise<void> {
  await openFromTitle(page, "Friends");
  await page.getByRole("button", { name: button }).click();
  await giveName(page, name, "Start");
  await page.getByRole("button", { name: "Invite" }).waitFor();
}
