import assert from "node:assert/strict";
import { itemsOf, siteTest, typeWord } from "../../../../scripts/test/page.ts";
import { bestInSky, endLevel, openRain } from "../../../../scripts/test/rain.ts";

siteTest("a misspelt word gets its suggestions after the level, and only then", async (site) => {
  const page = await openRain(site);
  const fetchedEngine = () =>
    page.evaluate(() =>
      performance.getEntriesByType("resource").some(({ name }) => name.endsWith("engine.wasm"))
    );
  const word = await bestInSky(page);
  const typo = word.replace(/^(..)(.)(.)/, "$1$3$2");
  await typeWord(page, typo);
  assert.equal(await fetchedEngine(), false);

  await endLevel(page);
  await page.getByRole("heading", { name: "Did you mean" }).waitFor();
  const [row] = await itemsOf(page, "Near spellings");
  assert.match(row, new RegExp(`^${typo}\\W*${word}`, "i"));
});
