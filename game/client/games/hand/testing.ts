/** Shorthand for Hand's browser tests. */
import type { Page } from "playwright-core";
import { edition } from "../../../rules/testing.ts";

export function longestCommonWord(letters: string): string {
  return edition.words.tier("common").longestFrom(letters) ?? "";
}

/** Waits until `text` is on the screen, for the eye rather than for a screen reader. */
export async function sees(page: Page, text: string | RegExp): Promise<void> {
  await page.locator(".hud, .panel").getByText(text).first().waitFor();
}
