import assert from "node:assert/strict";
import {
  advance,
  assertAccessible,
  PHONE,
  press,
  pressOnTitle,
  siteTest,
  valueOf,
  visit,
} from "../../../scripts/test/page.ts";

const focus = (page) => page.locator(":focus");

async function openTitle(site, options) {
  const page = await site.open("/", options);
  await page.keyboard.press("Escape");
  await page.getByRole("navigation", { name: "Games" }).waitFor();
  return page;
}

/** Opens every screen that the title leads to, by keyboard alone, and comes back from each. */
async function visitEveryScreen(page, look) {
  await look();
  const count = await page.getByRole("navigation").getByRole("button").count();
  assert.ok(count >= 9 && count < 12, "with Play, fewer than thirteen");
  for (let left = count; left > 0; left--) {
    await page.keyboard.press("Tab");
    if (await focus(page).getAttribute("aria-expanded") === "false") {
      await page.keyboard.press("Enter");
      left += await page.getByRole("group").getByRole("button").count();
      await look();
      continue;
    }
    const opener = await focus(page).textContent();
    const outline = await focus(page).evaluate((button) => getComputedStyle(button).outlineStyle);
    assert.notEqual(outline, "none", `${opener} shows that it has the focus`);
    await page.keyboard.press("Enter");
    await page.locator(".panel:focus-within").waitFor();
    await look();
    await page.keyboard.press("Escape");
    await page.getByRole("navigation", { name: "Games" }).waitFor();
    await advance(page, 1);
    assert.equal(await focus(page).textContent(), opener);
  }
}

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
  await press(page, "Play");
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
    await page.locator(".rain-demo").waitFor({ state: "attached" });
    await advance(page, 15_000, 250);
    await press(page, "Play");
    await page.getByText("Level 1 of 10").waitFor();
  },
);

siteTest("A screen that loads late does not cover a game begun meanwhile", async (site) => {
  for (const buttons of [[/^Spelldown/], ["Word book"], ["Together", "Duel"]]) {
    const page = await openTitle(site);
    const { promise: mayArrive, resolve: letArrive } = Promise.withResolvers();
    await page.route("**/*.js", (route) => mayArrive.then(() => route.continue()));
    const script = page.waitForRequest("**/*.js");
    for (const name of buttons) await page.getByRole("button", { name }).click();
    await page.locator(".loading").waitFor();
    await page.goBack();
    await press(page, "Play");
    await page.locator(".hud").waitFor();

    letArrive();
    await page.evaluate(
      `import("${(await script).url()}").then(() => new Promise((done) => setTimeout(done)))`,
    );
    assert.equal(await page.locator(".panel").count(), 0, String(buttons));
    assert.ok(await page.locator(".hud").isVisible());
  }
});
