/**
 * Draws the bitmaps in data/icons from the SVGs there, and the link preview from the built game.
 * Run it after changing either: `deno run -A scripts/screenshots/draw_icons.ts`.
 */
import { join } from "node:path";
import type { Browser } from "playwright-core";
import { ICONS_DIR } from "../build/icons.ts";
import { launchChromium } from "../test/browser.ts";
import { advance, type Site, withSite } from "../test/page.ts";

/** Android and iOS round the corners of theirs; a desktop shows an icon as it is. */
const BITMAPS = [
  { name: "icon", size: 32, source: "favicon.svg", corners: "0" },
  { name: "icon", size: 192, source: "icon.svg", corners: "22%" },
  { name: "icon", size: 512, source: "icon.svg", corners: "22%" },
  { name: "maskable", size: 192, source: "icon.svg", corners: "0" },
  { name: "maskable", size: 512, source: "icon.svg", corners: "0" },
  { name: "apple", size: 180, source: "icon.svg", corners: "0" },
] as const;

const PREVIEW_STYLE = `
  .button, nav { display: none !important }
  .logo { font-size: 3.6rem !important; margin: 2rem 0 1rem !important }
  .tagline { font-size: 2.2rem !important }
`;

async function drawBitmaps(browser: Browser): Promise<void> {
  const page = await browser.newPage();
  for (const { name, size, source, corners } of BITMAPS) {
    await page.setViewportSize({ width: size, height: size });
    await page.setContent(
      `<style>body { margin: 0 } svg { display: block; border-radius: ${corners} }</style>` +
        await Deno.readTextFile(join(ICONS_DIR, source)),
    );
    await page.screenshot({ path: join(ICONS_DIR, `${name}_${size}.png`), omitBackground: true });
  }
}

async function drawPreview(site: Site): Promise<void> {
  const page = await site.open("/", { viewport: { width: 1200, height: 630 }, bypassCSP: true });
  await page.locator(".tagline").waitFor();
  await page.addStyleTag({ content: PREVIEW_STYLE });
  await advance(page, 3000);
  const path = join(ICONS_DIR, "preview.jpg");
  await page.screenshot({ path, quality: 88, animations: "disabled" });
}

const browser = await launchChromium();
try {
  await drawBitmaps(browser);
  await withSite(browser, drawPreview);
} finally {
  await browser.close();
}
