/** What browsers and other programs do to the page in everyday use. */
import assert from "node:assert/strict";
import {
  choose,
  dealtLetters,
  itemsOf,
  PHONE,
  press,
  siteTest,
  typeWord,
  valueOf,
} from "../../../scripts/test/page.ts";

/** As a browser's translator does, to what is there and to what comes later. It writes «text». */
const TRANSLATOR = `{
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes) {
      if (!node.data.trim() || node.parentElement.closest("font, script, [translate=no]")) continue;
      const font = document.createElement("font");
      font.textContent = "«" + node.data + "»";
      node.replaceWith(font);
    }
  };
  new MutationObserver(() => setTimeout(translate))
    .observe(document.body, { subtree: true, childList: true, characterData: true });
  translate();
}`;

siteTest(
  "under a translator, words and names stay, and live text goes on changing",
  async (site) => {
    const page = await site.open("/?game=hand&letters=waybill");
    await dealtLetters(page);
    const letters = await itemsOf(page, "Letters");
    await page.evaluate(TRANSLATOR);
    assert.deepEqual(await itemsOf(page, "Letters"), letters);

    const status = (text) => page.locator(".hand-status", { hasText: text }).waitFor();
    await page.keyboard.type("wa");
    await status(/^\s*«[^«]* 10»$/);
    await page.keyboard.type("y");
    await status(/^\s*«[^«]* 27»$/);
    assert.equal(await valueOf(page, "Word"), "WAY");
    await page.keyboard.press("Enter");
    await status(/^\s*«\+27»$/);
    assert.equal(await valueOf(page, "Score"), "27");
    await typeWord(page, "bill");
    await press(page, "«End»");
    await page.getByRole("textbox").fill("Rose");
    await press(page, "«Save»");
    await page.locator("td", { hasText: /^Rose$/ }).first().waitFor();
    await page.locator("td", { hasText: /^way$/ }).first().waitFor();

    await press(page, "«Main menu»");
    await page.getByRole("button", { name: "«Hand»" }).click();
    await page.getByText("«Seven letters.").waitFor();
    await choose(page, "«Hard»");
    await page.getByText("«Ten letters,").waitFor();
    assert.equal(await page.getByText("Seven letters.").count(), 0);
  },
);

siteTest("a link opens with the end of its sentence stuck to it", async (site) => {
  const page = await site.open("/?game=hand&amp;letters=waybill).");
  assert.equal(await dealtLetters(page), "waybill");
  await page.goto("/).");
  assert.equal(page.url(), `${site.url}/`);
});

siteTest("an iPhone is told of its silent mode, and other phones are not", async (site) => {
  for (const isApple of [true, false]) {
    const page = await site.open("/?game=hand", PHONE);
    if (isApple) await page.evaluate("void (globalThis.GestureEvent = class {})");
    await press(page, "Mute");
    assert.equal(await page.getByText("silent mode").count() > 0, isApple);
  }
});
