/** What the browser tests of rooms, parties and tables share. Nothing else imports this. */
import type { Page } from "playwright-core";
import { advance } from "../../../../scripts/test/page.ts";
import { giveName, type OnlineSite, openFromTitle } from "../testing.ts";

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
