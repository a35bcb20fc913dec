/** What tests of lists share. Nothing else imports this. */
import type { Page } from "playwright-core";
import { press, type Site } from "../../../../scripts/test/page.ts";
import { openSpeaking } from "../../../../scripts/test/speech.ts";

export async function openLists(site: Site): Promise<Page> {
  const page = await openSpeaking(site, "/");
  await page.keyboard.press("Escape");
  await press(page, "My lists");
  return page;
}

/** Types a list into the open editor, and waits until it has been read. */
export async function typeList(page: Page, text: string, count: number): Promise<void> {
  await page.getByLabel("Words", { exact: true }).and(page.locator("textarea")).fill(text);
  await page.getByRole("heading", { name: new RegExp(`^${count} words? taken`) }).waitFor();
}

export async function addList(page: Page, name: string, words: readonly string[]): Promise<void> {
  await press(page, "New list");
  await page.getByLabel("List name").fill(name);
  await typeList(page, words.join("\n"), words.length);
  await press(page, "Save list");
  await page.getByRole("article", { name }).waitFor();
}

/** The rows of the report, each as its word and its result. */
export async function reportRows(page: Page): Promise<string[]> {
  const table = page.getByRole("table", { name: "Words of the list" });
  await table.waitFor();
  const rows = await table.locator("tbody tr").allInnerTexts();
  return rows.map((row) => row.replace(/\s+/g, " ").trim());
}
