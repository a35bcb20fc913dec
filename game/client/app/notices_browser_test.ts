import assert from "node:assert/strict";
import { PHONE, press, siteTest, typeWord, visit } from "../../../scripts/test/page.ts";

siteTest(
  "On a phone, notices come one at a time, clear of a panel's title and buttons",
  async (site) => {
    const device = await site.device({ ...PHONE, viewport: { width: 360, height: 640 } });
    // Two damaged saves give two notices, whose time never runs out.
    await device.addInitScript(`if (location.href !== "about:blank") {
    localStorage["letter-rain/scores"] = localStorage["letter-rain/words"] = "{";
    const wait = setTimeout;
    self.setTimeout = (then, ms, ...rest) => wait(then, ms >= 3500 ? 1e9 : ms, ...rest);
  }`);
    const page = await device.newPage();
    await visit(page, "/?game=hand&letters=waybill");
    await page.getByRole("list", { name: "Letters" }).waitFor({ state: "attached" });
    await typeWord(page, "way");
    await press(page, "Pause");
    await press(page, "Stop and score");
    await page.locator(".closing").waitFor();
    assert.equal(await page.locator(".toasts p").count(), 1);
    const notice = await page.locator(".toasts p").boundingBox();
    const button = await page.getByRole("button", { name: "Main menu" }).boundingBox();
    assert.ok(notice.y >= button.y + button.height);
  },
);
