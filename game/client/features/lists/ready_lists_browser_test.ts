import assert from "node:assert/strict";
import { assertAccessible, press, pressOnTitle, siteTest } from "../../../../scripts/test/page.ts";

for (
  const [locale, group, word, other, otherWord] of [
    ["en-GB", "England, year 1", "centre", "American", "center"],
    ["en-US", "Dolch words", "center", "British", "centre"],
  ]
) {
  siteTest(`In ${locale}, the ready-made lists have ${word} until asked`, async (site) => {
    const page = await site.open("/", { locale });
    await pressOnTitle(page, "My lists");
    await press(page, "Ready-made lists");
    const softC = page.getByRole("button", { name: "Soft c" });
    await softC.getByText(word).waitFor();
    assert.equal(await page.locator("section[lang=en] h2").first().textContent(), group);
    await assertAccessible(page);
    await page.getByLabel(other).check();
    await softC.getByText(otherWord).waitFor();
    await page.getByRole("button", { name: "there, their" }).click();
    await press(page, "Hand");
    await press(page, "Play");
    await page.getByText(/…, \d+ letters: \w/).waitFor();
  });
}
