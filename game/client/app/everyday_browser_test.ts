/** What browsers and other programs do to the page in everyday use. */
import assert from "node:assert/strict";
import {
  advance,
  choose,
  dealtLetters,
  itemsOf,
  PHONE,
  press,
  siteTest,
  typeWord,
  until,
  valueOf,
  visit,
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

/** The controls and figures that cannot be scrolled into sight, or that something covers there. */
const OUT_OF_REACH =
  `[...document.querySelectorAll("button, input, select, .value:not(.unseen) output")]
  .filter((element) => element.checkVisibility() && !element.closest(".unseen, .read-out"))
  .filter((element) => getComputedStyle(element.parentElement).clipPath === "none")
  .filter((element) => {
    element.scrollIntoView({ block: "center", inline: "center" });
    const { x, y, width, height } = element.getBoundingClientRect();
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    const cover = top?.closest("button");
    return !top || (element.matches("output") ? cover : !(element.closest("label") ?? element).contains(top));
  })
  .map((element) => element.ariaLabel ?? element.textContent)`;

siteTest(
  "at 400% on a 1280 by 720 screen, every control and figure can be reached",
  async (site) => {
    const zoomed = { viewport: { width: 320, height: 180 }, preferences: { reducedMotion: true } };
    const page = await site.open("/?game=hand&letters=waybill", zoomed);
    async function assertReachable(name) {
      await advance(page, 100);
      // A panel that cuts into play takes no tap at first.
      await until(page, `document.getAnimations().every((a) => a.animationName !== "untouchable")`);
      assert.deepEqual(await page.evaluate(OUT_OF_REACH), [], name);
    }
    await dealtLetters(page);
    await assertReachable("Hand");
    for (const button of ["Finish", "End", "Main menu"]) {
      await press(page, button);
      await assertReachable(`after ${button}`);
    }
    for (const game of ["rain&calm=1", "storm", "spelldown"]) {
      await visit(page, `/?game=${game}`);
      await page.getByLabel("Score", { exact: true }).waitFor();
      await assertReachable(game);
    }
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
