import assert from "node:assert/strict";
import {
  PHONE,
  press,
  siteTest,
  spillsOn,
  untilKeptOffline,
  visit,
} from "../../../scripts/test/page.ts";
import de from "../platform/catalogues/de.json" with { type: "json" };

const MORE = de["More ##the title's menu"];
const langOf = (page) => page.locator("html").getAttribute("lang");
const seesButton = (page, name) => page.getByRole("button", { name, exact: true }).waitFor();

async function wordLanguageOn(page) {
  await press(page, MORE);
  await press(page, de["Options"]);
  const code = await page.getByLabel(de["Language of the words"]).inputValue();
  await press(page, de["Back"]);
  return code;
}

siteTest("the interface follows the browser, and a choice holds offline", async (site) => {
  const page = await site.open("/?game=none", {
    locale: "de-AT",
    preferences: null,
    serviceWorkers: "allow",
    realTime: true,
    reducedMotion: "reduce",
  });
  await press(page, "Hauptmenü");
  assert.equal(await langOf(page), "de");
  await visit(page, "/");
  assert.equal(await wordLanguageOn(page), "de");

  await untilKeptOffline(page);
  const words = page.waitForResponse(/fr-\d+\.dawg$/);
  const slurs = page.waitForResponse(/fr-\d+\.slurs/);
  await page.getByLabel("Sprache", { exact: true }).selectOption("fr");
  await seesButton(page, "Retour");
  for (const response of [await words, await slurs]) {
    await page.evaluate(async (address) => {
      while (!await caches.match(address)) await new Promise((next) => setTimeout(next, 50));
    }, response.url());
  }
  await page.context().setOffline(true);
  await visit(page);
  await seesButton(page, "Jouer");
  assert.equal(await langOf(page), "fr");
  await page.locator(".menu button").last().click();
  await page.getByLabel("Langue", { exact: true }).selectOption("es");
  await page.getByLabel("Idioma", { exact: true }).waitFor();
  await page.keyboard.press("Escape");
  await seesButton(page, "Jugar");
  assert.equal(await langOf(page), "es");
  // Spanish's words were asked for, and could not come.
  assert.deepEqual(site.problems.splice(0).filter((text) => !/net::ERR_/.test(text)), []);
});

siteTest("a returning player's words stay English, and are marked as English", async (site) => {
  // Its saved options are the first release's, which name no language.
  const page = await site.open("/", { locale: "de", reducedMotion: "reduce" });
  assert.equal(await wordLanguageOn(page), "en");

  await visit(page, "/?game=hand&letters=waybill");
  await seesButton(page, de["Shuffle"]);
  await page.keyboard.type("waybill\n");
  await press(page, de["End"]);
  const word = page.getByRole("button", { name: /^waybill$/i }).first();
  assert.equal(await word.evaluate((word) => word.closest("[lang]").lang), "en");
  await word.click();
  const part = page.getByText("Substantiv:").first();
  assert.equal(await part.evaluate((part) => part.closest("[lang]").lang), "de");
});

siteTest("no menu spills sideways in German on a 320-pixel phone, in larger text", async (site) => {
  const viewport = { width: 320, height: 568 };
  const page = await site.open("/", {
    ...PHONE,
    viewport,
    locale: "de",
    reducedMotion: "reduce",
    preferences: { largeText: true },
  });
  const check = async (screen) => assert.deepEqual(await spillsOn(page), [], screen);
  async function checkPanel(screen) {
    await seesButton(page, de["Back"]);
    await check(screen);
    await press(page, de["Back"]);
  }

  await seesButton(page, de["Play"]);
  await check("the title");
  for (const card of await page.locator(".game-card, .today-card").all()) {
    const name = await card.innerText();
    await card.click();
    await checkPanel(name);
  }
  for (const menu of [de["Friends"], de["Teachers"], MORE]) {
    await press(page, menu);
    await page.locator(".doors").waitFor();
    for (const name of await page.locator(".door button").allTextContents()) {
      await press(page, name);
      await page.locator(".panel:not(.doors)").waitFor();
      await checkPanel(name);
    }
    await checkPanel(menu);
  }
});
