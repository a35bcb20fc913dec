import assert from "node:assert/strict";
import {
  assertAccessible,
  dealtLetters,
  press,
  siteTest,
  untilHeading,
  visit,
} from "../../../scripts/test/page.ts";
import { MAX_RECORDS } from "../../formats/saves/runs.ts";

const stages = (page) =>
  page.evaluate(() =>
    Object.keys(localStorage).filter((key) => key.startsWith("letter-rain/run/"))
      .map((key) => JSON.parse(localStorage[key]).data).sort((a, b) => a.at - b.at)
      .map(({ stage }) => stage)
  );

siteTest(
  "With all the waiting runs that are kept, the player is asked before one ends",
  async (site) => {
    const page = await site.open("/?game=hand&letters=retains");
    await dealtLetters(page);
    await page.keyboard.type("rain");
    await page.evaluate((count) => {
      const { data } = JSON.parse(localStorage[`letter-rain/run/${history.state.run}`]);
      for (let at = 1; at < count; at++) {
        const save = { version: 1, data: { ...data, id: `${at}`, at, holder: "" } };
        localStorage[`letter-rain/run/${at}`] = JSON.stringify(save);
      }
    }, MAX_RECORDS.waiting);
    const waiting = Array(MAX_RECORDS.waiting).fill("playing");

    await visit(page, "/?game=hand&letters=waybill");
    await untilHeading(page, "Too many games are waiting");
    await assertAccessible(page);
    assert.deepEqual(await stages(page), waiting);
    await press(page, "End it and play");
    assert.equal(await dealtLetters(page), "waybill");
    assert.deepEqual(await stages(page), ["ended", ...waiting]);
  },
);
