import assert from "node:assert/strict";
import {
  assertAccessible,
  choose,
  dealtLetters,
  PHONE,
  press,
  valueOf,
  visit,
} from "../../../../scripts/test/page.ts";
import { sumOf } from "../../../rules/hand/score.ts";
import { Duels } from "../../../server/duels/duels.ts";
import { finishHand, giveName, onlineTest, openFromTitle, playWord, sees } from "../testing.ts";

const pointsOf = (...words) =>
  words.reduce((sum, word) => sum + sumOf(word, { size: 7, bonus: 50, language: "en" }).points, 0);
const rivalsTotal = (page, points) =>
  page.getByLabel("Rival’s total").getByText(String(points), { exact: true }).waitFor();

/** Makes a duel, fixes its letters, and gives its code. */
async function invite(site, page, name, hands) {
  await choose(page, String(hands));
  await giveName(page, name, "Invite");
  await sees(page, "Waiting for your friend");
  const code = (await valueOf(page, "Code")).replace(" ", "");
  await new Duels(site.server.services).update(code, (duel) => {
    duel.dealing = { ...duel.dealing, seed: 3 };
  });
  return code;
}

onlineTest(
  "two devices play a duel to its end, through a reload, a drop and a restart",
  async (site) => {
    const ann = await site.open();
    assert.equal(await ann.evaluate("isSecureContext"), false);
    await openFromTitle(ann, "Duel");
    await giveName(ann, "sh1t", "Invite");
    await sees(ann, "Please try another");
    await assertAccessible(ann);
    await invite(site, ann, "<b>Ann</b>", 3);
    await assertAccessible(ann);
    const link = await valueOf(ann, "Link");

    const bob = await site.open(link, PHONE);
    await sees(bob, "<b>Ann</b> challenges you");
    await assertAccessible(bob);
    await giveName(bob, "Bob", "Join");
    assert.equal(await dealtLetters(ann), await dealtLetters(bob));
    assert.equal(await ann.getByRole("button", { name: "Hint" }).count(), 0);

    // Progress shows at once, and words only when both have finished the hand.
    const anns = [await playWord(ann, 5)];
    await rivalsTotal(bob, pointsOf(...anns));
    await assertAccessible(bob);
    await ann.keyboard.press(".");
    await sees(bob, "Hand 2/3");
    await assertAccessible(ann);
    assert.doesNotMatch(await bob.locator("#app").innerText(), new RegExp(`\\b${anns[0]}\\b`, "i"));
    const bobs = [await playWord(bob, 3)];
    await bob.keyboard.press(".");
    await bob.getByRole("group", { name: "<b>Ann</b>" }).getByText(anns[0]).waitFor();
    await assertAccessible(bob);
    for (const page of [ann, bob]) await press(page, "Next hand");

    // A word played with no server outlasts a reload, and is sent when the server is back.
    await bob.route("**/api/**", (route) => route.abort());
    await site.restart();
    bobs.push(await playWord(bob, 3));
    await sees(bob, "No connection");
    const left = await dealtLetters(bob);
    await visit(bob);
    await sees(bob, "Still trying");
    await bob.unroute("**/api/**");
    assert.equal(await dealtLetters(bob), left);
    await rivalsTotal(ann, pointsOf(...bobs));

    await finishHand(ann, "Next hand");
    anns.push(await playWord(ann, 6));
    await ann.keyboard.press(".");
    await sees(ann, "The result comes when you have both finished");
    await finishHand(bob, "Next hand");
    await bob.keyboard.press(".");
    assert.ok(pointsOf(...anns) > pointsOf(...bobs));
    await sees(ann, "You win");
    await sees(bob, "<b>Ann</b> wins");
    assert.equal(await valueOf(bob, "Score"), String(pointsOf(...bobs)));
    await rivalsTotal(bob, pointsOf(...anns));
    await ann.getByRole("list", { name: "Hand 2: Bob" }).getByText(bobs[1]).waitFor();
    await assertAccessible(bob);

    await press(bob, "Rematch");
    await sees(ann, "Bob wants a rematch");
    await press(ann, "Rematch");
    assert.equal(await dealtLetters(ann), await dealtLetters(bob));
    assert.equal(await valueOf(bob, "Hand"), "1/3");

    await press(bob, "Pause");
    await press(bob, "Quit");
    await assertAccessible(bob);
    await press(bob, "Leave and forfeit");
    await sees(ann, "Bob left before the end");
    await sees(ann, "Won 2 of 2");

    await visit(bob, link);
    await sees(bob, "You left before the end");
    await sees(await site.open(link), "This duel already has two players");
  },
);

onlineTest("two tabs of one browser can duel by code", async (site) => {
  const host = await site.open("/", { preferences: { family: true } });
  await openFromTitle(host, "Duel");
  const code = await invite(site, host, "Ann", 1);

  const guest = await site.openTab(host.context());
  await openFromTitle(guest, "Friends");
  for (
    const [typed, answer] of [
      ["hello", "That is not a code"],
      [code === "BBBBBB" ? "CCCCCC" : "BBBBBB", "Nothing has this code"],
      [` ${code.toLowerCase()} `, "Your rival challenges you"],
    ]
  ) {
    await guest.getByLabel("Code").fill(typed);
    await guest.keyboard.press("Enter");
    await sees(guest, answer);
  }
  await giveName(guest, "Bob", "Join");
  const points = pointsOf(await playWord(guest, 4));
  await visit(host);
  await rivalsTotal(host, points);
  assert.doesNotMatch(await host.locator("#app").innerText(), /Bob/);

  // The link asks a third tab whose it is, and the seat's two tabs keep in step.
  const twin = await site.openTab(host.context(), `/#duel=${code}`);
  await sees(twin, "Who is playing?");
  await assertAccessible(twin);
  await press(twin, "Ann");
  const scored = String(pointsOf(await playWord(twin, 3)));
  await host.getByLabel("Score", { exact: true }).getByText(scored, { exact: true }).waitFor();
});

onlineTest("a duel's name and the boards' name never fill each other's form", async (site) => {
  const page = await site.open("/", { preferences: { name: "Nightowl" } });
  await openFromTitle(page, "Duel");
  assert.equal(await page.getByLabel("Your name").inputValue(), "");
  await invite(site, page, "Ann Smith", 1);
  await press(page, "Cancel");
  await openFromTitle(page, "Duel");
  assert.equal(await page.getByLabel("Your name").inputValue(), "Ann Smith");
  const saved = await page.evaluate(() => Object.entries(localStorage));
  const [, options] = saved.find(([key]) => key.endsWith("options"));
  assert.ok(options.includes("Nightowl") && !options.includes("Ann Smith"));
});

/** Lets the server's clock run until the host, who has finished, may end the match, and ends it. */
async function endOnTotals(site, code, host) {
  await sees(host, "The result comes when you have both finished");
  const duels = new Duels(site.server.services);
  const [{ key }] = (await duels.find(code)).value.players;
  // Each new revision ends the host's wait for news, as the real clock would.
  while ((await duels.act({ code, key }, (duel) => void duel.revision++)).endIn !== 0) {
    site.server.pass(20_000);
  }
  await press(host, "End it on these totals");
  await sees(host, "You ended the match on the totals");
}

/** Makes the page think that its tab is hidden, or shown. */
const setHidden = (page, hidden) =>
  page.evaluate(`{
    Object.defineProperty(document, "hidden", { value: ${hidden}, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }`);

onlineTest("a match waits for its host, and words played offline outlast Leave", async (site) => {
  const ann = await site.open();
  await openFromTitle(ann, "Duel");
  const code = await invite(site, ann, "Ann", 1);
  const link = `/#duel=${code}`;
  await ann.goto("about:blank");

  const bob = await site.open(link);
  await giveName(bob, "Bob", "Join");
  await sees(bob, "Ann is not here yet");
  await assertAccessible(bob);
  await visit(ann, link);
  assert.equal(await dealtLetters(ann), await dealtLetters(bob));

  await ann.route("**/api/**", (route) => route.abort());
  const points = pointsOf(await playWord(ann, 5));
  await ann.keyboard.press(".");
  await ann.getByRole("button", { name: "Leave" }).press("Enter");
  await ann.goto("about:blank");
  await ann.unroute("**/api/**");
  await visit(ann, "/");
  await rivalsTotal(bob, points);
  await bob.keyboard.press(".");
  await sees(bob, "Ann wins");
  await ann.goto("about:blank");
  await visit(ann, link);
  await sees(ann, "You win");
});

onlineTest(
  "a hidden tab asks nothing and keeps its seat, and its rival can end the match",
  async (site) => {
    const ann = await site.open();
    await openFromTitle(ann, "Duel");
    const code = await invite(site, ann, "Ann", 1);
    const bob = await site.open(`/#duel=${code}`);
    await giveName(bob, "Bob", "Join");
    await dealtLetters(bob);

    await setHidden(bob, true);
    await playWord(ann, 5);
    await sees(bob, "Still there?");
    const asked = [];
    bob.on("request", (request) => request.url().includes("/api/") && asked.push(request.url()));
    await ann.keyboard.press(".");
    await endOnTotals(site, code, ann);
    await sees(ann, "You win");
    assert.deepEqual(asked, []);
    await setHidden(bob, false);
    await sees(bob, "Ann wins");
    await sees(bob, "Ann had finished, waited, and ended the match on the totals");
  },
);

onlineTest(
  "a player who finishes offline wins, though the rival has ended the match",
  async (site) => {
    const ann = await site.open();
    await openFromTitle(ann, "Duel");
    const code = await invite(site, ann, "Ann", 1);
    const bob = await site.open(`/#duel=${code}`, PHONE);
    await giveName(bob, "Bob", "Join");
    await dealtLetters(bob);

    await bob.route("**/api/**", (route) => route.abort());
    await bob.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("Full", "QuotaExceededError");
      };
    });
    await playWord(bob, 6);
    await bob.keyboard.press(".");
    await playWord(ann, 3);
    await ann.keyboard.press(".");
    await endOnTotals(site, code, ann);
    // With storage full, the page must not say that the words are saved.
    await sees(bob, "Still trying");
    await bob.unroute("**/api/**");
    await sees(bob, "You win");
    await sees(ann, "Bob wins");
  },
);
