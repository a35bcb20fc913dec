import assert from "node:assert/strict";
import { orcaTest } from "../../../scripts/test/orca.ts";
import { openDictionary } from "../../../wasm/mod.ts";

const valueOf = (page, label) =>
  page.evaluate(`document.querySelector('[aria-label="${label}"]')?.textContent`);

/** Every letter here is one of Orca's own commands, unless the focus is in a text field. */
async function playHand(orca, page) {
  await orca.hear(/Type here/);
  await orca.press(..."way", "Return");
  await orca.hear(/Score 27/);
  await orca.press("Escape");
  await orca.hear(/Continue/);
  await orca.press("Return");
  await orca.hear(/Type here/);
  await orca.press("question");
  await orca.hear(/B, I, L, L/);
  await orca.press(..."bill", "Return");
  await orca.hear(/New hand push button/);
  for (let tabs = 0; await page.evaluate("document.activeElement.textContent.trim()") !== "End";) {
    assert.ok(++tabs < 10, "Tab never reached End");
    await orca.press("Tab");
    await orca.hear(/push button|link/);
  }
  await orca.press("Return");
  await orca.hear(/Your name/);
  assert.equal(await valueOf(page, "Score"), "51");
}

async function playCalmRain(orca, page) {
  await orca.hear(/Type here/);
  const words = (await openDictionary()).tier("common");
  let word;
  while (!(word?.length >= 3)) {
    // The sky before this one may still be being read out.
    const left = await valueOf(page, "Moves left") - 1;
    await orca.press("space");
    const [, letters] = await orca.hear(new RegExp(`lowest first: ([A-Z, ]+)\\.\\s+${left} moves`));
    word = words.wordsFrom(letters).find(({ length }) => length === 3);
  }
  await orca.press(...word, "Return");
  const [, score] = await orca.hear(new RegExp(`${word}, \\d+ points?\\. Score (\\d+)`, "i"));
  // One word may win the first level. The next is lost with none.
  for (;;) {
    while (await valueOf(page, "Moves left")) await orca.press("space");
    const [, button] = await orca.hear(/(Continue|Next level) push button/);
    await orca.press("Return");
    if (button === "Continue") break;
    await orca.hear(/Type here/);
  }
  await orca.hear(/Your name/);
  assert.equal(await valueOf(page, "Score"), score);
}

orcaTest("Orca, as it starts, plays Hand and Calm Rain to the end", async (orca, page, url) => {
  await page.goto(`${url}/?game=hand&letters=waybill`);
  await playHand(orca, page);
  await page.goto(`${url}/?game=rain&calm=1&seed=1&edition=2`);
  await playCalmRain(orca, page);
});
