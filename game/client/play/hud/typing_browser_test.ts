import assert from "node:assert/strict";
import {
  assertAccessible,
  dealtLetters,
  press,
  siteTest,
  typeWord,
} from "../../../../scripts/test/page.ts";

/** The roles of all that holds the typing field, as a screen reader is told. */
async function rolesAroundField(page) {
  const devTools = await page.context().newCDPSession(page);
  const { nodes } = await devTools.send("Accessibility.getFullAXTree");
  const roles = [];
  let node = nodes.find(({ role }) => role?.value === "textbox");
  while ((node = nodes.find(({ nodeId }) => nodeId === node?.parentId))) {
    roles.push(node.role.value);
  }
  return roles;
}

siteTest("to a screen reader the typing field is outside what holds the panels", async (site) => {
  const page = await site.open("/?game=hand&letters=waybill");
  await dealtLetters(page);
  await page.keyboard.press("Escape");
  await press(page, "Options");
  await assertAccessible(page);
  await page.keyboard.press("Escape");
  await press(page, "Continue");
  await page.locator("input:focus").waitFor({ state: "attached" });
  const roles = await rolesAroundField(page);
  assert.ok(roles.includes("group") && !roles.includes("main"), roles.join());
  await assertAccessible(page);
});

siteTest("what held a game outlasts it, and does not hold the name box", async (site) => {
  const page = await site.open("/?game=hand&letters=way");
  await dealtLetters(page);
  const holder = await page.evaluateHandle(
    `document.querySelector(".hud").closest("[role], main")`,
  );
  await typeWord(page, "way");
  await press(page, "End");
  await page.getByLabel("Your name").waitFor();
  assert.ok(await holder.evaluate((element) => element.isConnected && !element.hasChildNodes()));
});
