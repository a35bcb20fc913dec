import assert from "node:assert/strict";
import {
  advance,
  assertAccessible,
  dealtLetters,
  PHONE,
  press,
  pressOnTitle,
  siteTest,
  typeWord,
  untilHeading,
  untilTitle,
  valueOf,
  visit,
} from "../../../scripts/test/page.ts";

const focus = (page) => page.locator(":focus");

async function openTitle(site, options) {
  const page = await site.open("/", options);
  await untilTitle(page);
  return page;
}

/** Opens every screen that this one leads to, by keyboard alone, and comes back from each. */
async function visitEveryScreen(page, look, menu = ".screen.title") {
  await look();
  const openers = page.locator(`${menu} :is(nav button, .today-card)`);
  for (let index = 0; index < await openers.count(); index++) {
    const opener = openers.nth(index);
    const name = await opener.textContent();
    const hasFocus = () => opener.evaluate((button) => button === document.activeElement);
    for (let tabs = 0; !await hasFocus(); tabs++) {
      assert.ok(tabs < 15, `Tab reaches ${name}`);
      await page.keyboard.press("Tab");
    }
    const outline = await opener.evaluate((button) => getComputedStyle(button).outlineStyle);
    assert.notEqual(outline, "none", `${name} shows that it has the focus`);
    await page.keyboard.press("Enter");
    await page.locator(`.panel:focus-within:not(${menu})`).waitFor();
    if (await page.locator(".doors").count() > 0) await visitEveryScreen(page, look, ".doors");
    else await look();
    await page.keyboard.press("Escape");
    await page.locator(menu).waitFor();
    await advance(page, 1);
    assert.equal(await focus(page).textContent(), name);
  }
}

const SMALL_PHONES = [{ width: 360, height: 640 }, { width: 568, height: 320 }];

async function assertNineControls(page) {
  const feet = await page.locator("#app :is(button, select, input, a)")
    .evaluateAll((all) => all.map((control) => control.getBoundingClientRect().bottom));
  assert.equal(feet.length, 9);
  assert.ok(Math.max(...feet) <= page.viewportSize().height);
}

siteTest("The title has nine controls, all in sight on a small phone", async (site) => {
  for (const viewport of SMALL_PHONES) {
    await assertNineControls(await openTitle(site, { ...PHONE, viewport }));
  }
});

siteTest("A waiting game and a seated pupil add no control to the title", async (site) => {
  const page = await site.open("/?game=hand&letters=waybill");
  await dealtLetters(page);
  await typeWord(page, "way");
  await page.evaluate(() => {
    const data = { code: "BCDFGHJK", card: "BCDFGHJKLMNP", name: "Mia", due: 2 };
    localStorage["letter-rain/pupil"] = JSON.stringify({ version: 1, data });
  });
  await press(page, "Pause");
  await press(page, "Quit");
  await page.getByRole("button", { name: "Today Mia: 2 to do" }).waitFor();
  await page.getByText("1 game waiting").waitFor();
  await assertAccessible(page);
  for (const viewport of SMALL_PHONES) {
    await page.setViewportSize(viewport);
    await assertNineControls(page);
  }

  await press(page, "More");
  await press(page, "Daily");
  await untilHeading(page, "Today");
  await press(page, "Back");
  await pressOnTitle(page, "Play");
  await press(page, "New game");
  await page.getByText("Level 1 of 10").waitFor();
});

siteTest("One box takes any link, and says what is wrong with anything else", async (site) => {
  const page = await openTitle(site);
  await press(page, "Friends");
  async function enter(text) {
    await page.getByLabel("Code or link").fill(text);
    await press(page, "Find");
  }
  await enter("hello");
  await page.getByRole("alert").getByText("That is not a code").waitFor();
  await enter("BCDF-GHJK");
  await page.getByRole("alert").getByText("Nothing has this code").waitFor();
  assert.deepEqual(site.problems.splice(0).filter((text) => !text.includes("404")), []);
  await enter("Try this: https://example.org/?game=hand&letters=waybill");
  assert.equal(await dealtLetters(page), "waybill");
});

siteTest("Every menu opens by keyboard, passes axe, and gives the focus back", async (site) => {
  const page = await openTitle(site);
  // The cards' styles must be among those that come with the page.
  const face = page.locator(".game-art .face").first();
  assert.equal(await face.evaluate((face) => getComputedStyle(face).fill), "rgb(255, 248, 230)");
  // The first screen's code is slow to come, so the loading screen stands in between.
  const isCovered = page.locator(".loading").waitFor();
  await page.route("**/*.js", (route) => isCovered.then(() => route.continue()));
  await visitEveryScreen(page, () => assertAccessible(page));
});

siteTest("No menu spills sideways on the smallest phone, even in larger text", async (site) => {
  const viewport = { width: 320, height: 568 };
  const page = await openTitle(site, { ...PHONE, viewport, preferences: { largeText: true } });
  await visitEveryScreen(page, async () => {
    const spilling = await page.locator(".screen, .panel, .panel-body").evaluateAll((boxes) =>
      boxes.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.textContent)
    );
    assert.deepEqual(spilling, []);
  });
});

siteTest("Each option takes hold at once, and is remembered", async (site) => {
  const page = await openTitle(site, { reducedMotion: "reduce" });
  const option = (name) => page.getByRole("switch", { name });
  const style = (selector, property) =>
    page.locator(selector).first().evaluate(
      (element, property) => getComputedStyle(element)[property],
      property,
    );
  await pressOnTitle(page, "Options");
  assert.ok(await option("Reduced motion").isChecked(), "it follows the system at first");
  const effects = {
    "Reduced motion": [".panel", "animationDuration"],
    "High contrast": [".panel", "backgroundColor"],
    "Larger text": [".panel", "fontSize"],
  };
  for (const [name, where] of Object.entries(effects)) {
    const before = await style(...where);
    await option(name).click();
    assert.notEqual(await style(...where), before, name);
  }
  await option("Fullscreen").click();
  await page.locator(":fullscreen").waitFor({ state: "attached" });
  await page.getByRole("radio", { name: "Easy" }).check();
  await page.getByRole("slider", { name: "Music" }).fill("25");
  await assertAccessible(page);

  await visit(page);
  await page.keyboard.press("Escape");
  await pressOnTitle(page, "Options");
  assert.ok(!await option("Reduced motion").isChecked(), "the player's choice beats the system's");
  assert.ok(await option("High contrast").isChecked());
  assert.equal(await page.getByRole("slider", { name: "Music" }).inputValue(), "25");

  await page.keyboard.press("Escape");
  await pressOnTitle(page, "Play");
  assert.equal(await valueOf(page, "Target"), "5");
});

siteTest(
  "Lower-case tiles change the picture, and with reduced motion nothing else does",
  async (site) => {
    const page = await site.open("/?game=rain&calm=1&seed=1&edition=2", {
      reducedMotion: "reduce",
    });
    async function picture(isLowerCase) {
      await press(page, "Pause");
      await press(page, "Options");
      await page.getByRole("switch", { name: "Lower-case tiles" }).setChecked(isLowerCase);
      await page.keyboard.press("Escape");
      await press(page, "Continue");
      await advance(page, 1000);
      return await page.evaluate(`document.querySelector("#stage canvas").toDataURL()`);
    }
    const capitals = await picture(false);
    assert.ok(await picture(true) !== capitals);
    assert.ok(await picture(false) === capitals);
  },
);

siteTest(
  "The credits carry SCOWL's notice, and a demonstration plays behind an idle title",
  async (site) => {
    const page = await openTitle(site);
    await pressOnTitle(page, "Credits");
    await page.getByText("Licences and notices in full").click();
    await page.getByText("UKACD").waitFor();
    await page.keyboard.press("Escape");
    await untilTitle(page);
    await page.locator(".rain-demo").waitFor({ state: "attached" });
    await advance(page, 15_000, 250);
    await press(page, "Play");
    await page.getByText("Level 1 of 10").waitFor();
  },
);

siteTest("A screen that loads late does not cover a game begun meanwhile", async (site) => {
  for (const name of [/^Falldown/, /^Today/, "Friends"]) {
    const page = await openTitle(site);
    const { promise: mayArrive, resolve: letArrive } = Promise.withResolvers();
    await page.route("**/*.js", (route) => mayArrive.then(() => route.continue()));
    const script = page.waitForRequest("**/*.js");
    await page.getByRole("button", { name }).click();
    await page.locator(".loading").waitFor();
    await page.goBack();
    await press(page, "Play");
    await page.locator(".hud").waitFor();

    letArrive();
    await page.evaluate(
      `import("${(await script).url()}").then(() => new Promise((done) => setTimeout(done)))`,
    );
    assert.equal(await page.locator(".panel").count(), 0, String(name));
    assert.ok(await page.locator(".hud").isVisible());
  }
});

siteTest("Every page behind More is on paper", async (site) => {
  const page = await site.open();
  await page.keyboard.press("Escape");
  for (const name of ["Word book", "Leaderboards", "How to play", "Options", "Credits"]) {
    await pressOnTitle(page, name);
    const scheme = (panel) => getComputedStyle(panel).colorScheme;
    assert.equal(await page.locator(".panel").evaluate(scheme), "light", name);
    await press(page, "Back");
  }
});
