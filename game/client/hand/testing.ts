/** Shorthand for Hand's browser tests. */
import type { Page } from "playwright-core";
import { itemsOf } from "../../../scripts/test/page.ts";
import { edition } from "../../rules/testing.ts";

export async function rackOf(page: Page): Promise<string> {
  await page.getByRole("list", { name: "Letters" }).waitFor();
  return (await itemsOf(page, "Letters")).map((item) => item.charAt(0)).join("").toLowerCase();
}

export function longestCommonWord(letters: string): string {
  return edition.english.tier("common").longestFrom(letters) ?? "";
}

/** Waits until `text` is on the screen, for the eye rather than for a screen reader. */
export async function sees(page: Page, text: string | RegExp): Promise<void> {
  await page.locator(".hud, .panel").getByText(text).first().waitFor();
}
