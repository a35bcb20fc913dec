import assert from "node:assert/strict";
import { siteTest } from "../../../scripts/test/page.ts";

const CASES = {
  "delete Array.prototype.toSorted": /too old.*Safari 16.4, Chrome 111 or Firefox 115/s,
  "delete globalThis.DecompressionStream": /too old/,
  "CSS.supports = () => false": /too old/,
  "delete globalThis.WebAssembly": /needs WebAssembly/,
};

siteTest("a browser that cannot run the game is told why, and nothing else", async (site) => {
  for (const [ageing, message] of Object.entries(CASES)) {
    const page = await (await site.device()).newPage();
    await page.addInitScript(ageing);
    await page.goto("/?game=hand");
    const shown = await page.locator("body").innerText();
    assert.match(shown, message);
    assert.doesNotMatch(shown, /connection|Score/);
    assert.match(site.problems.splice(0).join(), /The page has no #app/);
  }
});
