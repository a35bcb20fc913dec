import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { startServer } from "../../game/server/serve.ts";
import { openDictionaryFile } from "../../wasm/mod.ts";
import { deno } from "../deno.ts";
import { outputOf } from "../pack/testing.ts";
import { fromRoot } from "../paths.ts";
import { browserTest } from "../test/browser.ts";
import { copyCheckout } from "../test/checkout.ts";
import { tempFolder } from "../test/folder.ts";
import { advance, dealtLetters, itemsOf, lettersOn, Site, valueOf, visit } from "../test/page.ts";
import { fillSky } from "../test/rain.ts";

async function play(page, word) {
  for (const key of word) await page.locator("body").dispatchEvent("keydown", { key });
  await page.keyboard.press("Enter");
}

browserTest("a Russian folder plays Rain and Hand, with no change to any code", async (browser) => {
  using folder = tempFolder();
  const cwd = folder.path;
  copyCheckout(cwd, [".build", "dist"]);
  cpSync(fromRoot("scripts/lists/samples/ru"), join(cwd, "data/languages/ru"), { recursive: true });
  await outputOf(deno(["install", "--quiet"], { cwd }));
  await outputOf(deno(["task", "build"], { cwd }));
  const words = await openDictionaryFile(join(cwd, ".build/dictionary/ru-1.dawg"));

  const server = await startServer({ port: 0, dataFile: ":memory:", distDir: join(cwd, "dist") });
  try {
    const site = new Site(browser, server.url);
    const page = await site.open("/?game=hand&language=ru&letters=Самолёт");
    assert.equal(await dealtLetters(page), "самолет");
    await play(page, "самолёт");
    assert.equal(await valueOf(page, "Score"), String(9 * 7 + 50));

    await visit(page, "/?game=hand&language=ru&difficulty=easy&seed=1");
    const dealt = words.tier("children").longestFrom(await dealtLetters(page));
    assert.equal(dealt.length, 5);

    await visit(page, "/?game=rain&language=ru&seed=1");
    await fillSky(page);
    const word = words.longestFrom(await lettersOn(page));
    await play(page, word);
    assert.match((await itemsOf(page, "Words formed")).join(), new RegExp(`^${word} \\d+$`));

    // The pixel font has none of these letters, and must trace them.
    await visit(page, "/?game=spelldown&language=ru&seed=1");
    await advance(page, 5000, 250);
    assert.match(await lettersOn(page), /^[а-я?]+$/);
    assert.deepEqual(site.problems, []);
  } finally {
    await server.close();
  }
});
