/** Picks files in the editor, for tests. Nothing else imports this. */
import { Buffer } from "node:buffer";
import type { Page } from "playwright-core";
import { type Block, wordFile } from "../../../formats/word_list/files/testing.ts";

export async function pickFile(page: Page, name: string, bytes: Uint8Array): Promise<void> {
  await page.locator("input[type=file]")
    .setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) });
}

/** Picks a Word file of `blocks` in the open editor, and waits until it has been read. */
export async function pickWordFile(
  page: Page,
  blocks: readonly Block[],
  count: number,
): Promise<void> {
  await pickFile(page, "Spellings.docx", wordFile(blocks));
  await page.getByRole("heading", { name: new RegExp(`^${count} words? taken`) }).waitFor();
}
