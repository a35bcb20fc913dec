import assert from "node:assert/strict";
import Papa from "papaparse";
import {
  assertAccessible,
  choose,
  download,
  itemsOf,
  PHONE,
  press,
  typeWord,
  untilHeading,
  valueOf,
  visit,
} from "../../../../scripts/test/page.ts";
import { heard, standInSpeech } from "../../../../scripts/test/speech.ts";
import { COUNTDOWN_MS } from "../../../server/rooms/room.ts";
import { joinRoom, openRoom, spellWords } from "../../../server/rooms/testing.ts";
import { giveName, onlineTest, openFromTitle, playWord, sees } from "../testing.ts";
import { join, openDevice, pass, shows } from "./testing.ts";

/** Spells the word that is said, or else makes the slip given for it. */
async function spell(page, slips = {}) {
  const [{ text }] = await heard(page);
  await typeWord(page, slips[text] ?? text);
  delete slips[text];
  await page.keyboard.press("Enter");
}

async function spellAll(page, count, slips = {}) {
  for (let left = count + Object.keys(slips).length; left > 0; left--) await spell(page, slips);
}

async function hostListen(teacher, mode) {
  await press(teacher, "Host a room");
  await choose(teacher, mode);
  await choose(teacher, mode === "Live" ? "10" : "30");
  if (mode !== "Live") await teacher.getByLabel("Word list").selectOption({ label: "Week 3" });
  assert.ok(await teacher.getByRole("radio", { name: "Listen and spell" }).isChecked());
  assert.equal(await teacher.getByRole("radio", { name: "Hard" }).count(), 0);
  assert.ok(await teacher.getByRole("switch", { name: "Family mode" }).isChecked());
  await assertAccessible(teacher);
  await press(teacher, "Open the room");
  return await valueOf(teacher, "Link");
}

/** The CSV's rows, each as its name, score, status and words. */
async function csvOf(teacher) {
  await press(teacher, "Download");
  const { name, text } = await download(teacher, "Results (CSV)");
  assert.match(name, /^Week 3 .*\.csv$/);
  const [head, ...rows] = Papa.parse(text).data;
  assert.deepEqual(head.slice(-2), ["café", "weight"]);
  return rows.map((row) => [row[0], row[2], row[3], ...row.slice(7)].join("|"));
}

/** Presses the button, and pastes what it copied into a field of the test's own. */
async function copyPrivateLink(teacher) {
  await press(teacher, "Copy a private link");
  await sees(teacher, "show it to nobody");
  assert.doesNotMatch(await teacher.content(), /host=/);
  const pad = await teacher.context().newPage();
  await pad.setContent("<input autofocus>");
  await pad.getByRole("textbox").press("ControlOrMeta+V");
  const link = await pad.getByRole("textbox").inputValue();
  await pad.close();
  return link;
}

onlineTest(
  "a teacher and three pupils go from a pasted list to the CSV, live and as homework",
  async (site) => {
    const teacher = await openDevice(site, "/");
    await openFromTitle(teacher, "My lists");
    await press(teacher, "New list");
    await teacher.getByLabel("List name").fill("Week 3");
    await teacher.locator("textarea").first().fill("1. café\n2. weight - how heavy it is");
    await sees(teacher, "2 words taken");
    await press(teacher, "Save list");
    const link = await hostListen(teacher, "Live");

    const zoe = await join(site, link, "Zoë");
    const sum = await join(site, link, "=1+1");
    const twin = await join(site, link, "Zoë", PHONE);
    const pupils = [zoe, sum, twin];
    await sees(twin, "You are in, Zoë (2)");
    await sees(teacher, "3 players");
    await assertAccessible(teacher);
    await press(teacher, "Start");
    for (const page of [teacher, ...pupils]) await sees(page, "Round 1");
    await pass(site, COUNTDOWN_MS, teacher, ...pupils);

    // A word moves the projector and the player's place, and a reload loses neither.
    await spell(zoe);
    await shows(teacher, "Standings", /^1Zoë10/);
    await visit(zoe);
    await shows(zoe, "Your place", "1st of 3");
    assert.doesNotMatch(await teacher.locator("#app").innerText(), /caf|weight/i);
    await assertAccessible(teacher);
    await spell(zoe);
    await sees(zoe, "Others are still playing");
    await spellAll(sum, 2, { weight: "wieght" });
    await spellAll(twin, 2, { weight: "wieght", café: "caffe" });
    await shows(teacher, "Podium", "Zoë (2)");
    assert.deepEqual(await itemsOf(teacher, "Podium"), [
      "Zoë120 points",
      "=1+1213 points",
      "Zoë (2)36 points",
    ]);
    await sees(twin, "The host has your result");
    await sees(twin, "wieght");
    assert.doesNotMatch(await zoe.locator("#app").innerText(), /wieght|caffe/);
    for (const page of [teacher, twin]) await assertAccessible(page);

    await press(teacher, "Results");
    await sees(teacher, "wieght ×2");
    await assertAccessible(teacher);
    assert.deepEqual(await csvOf(teacher), [
      "'=1+1|13|Finished|Spelled|Misspelled: Typed “wieght”. Right later.",
      "Zoë|20|Finished|Spelled|Spelled",
      "Zoë (2)|6|Finished|Misspelled: Typed “caffe”. Right later.|Misspelled: Typed “wieght”. Right later.",
    ]);
    const workbook = await download(teacher, "Everything, for Excel (.xlsx)");
    assert.match(workbook.text, /^PK.*xl\/worksheets/s);
    await press(teacher, "Back");
    await teacher.emulateMedia({ media: "print" });
    assert.match(
      await teacher.locator("body").innerText(),
      /^Week 3 · Round 1\s+Listen and spell.*2027\s+Name/,
    );
    await teacher.emulateMedia({ media: "screen" });
    await press(teacher, "Watch Zoë");
    await teacher.locator(".hud.watched").waitFor();
    for (const _ of ["replay", "results"]) await teacher.keyboard.press("Escape");
    await press(teacher, "Main menu");

    // The same pupils, whose first room is over, go straight into homework.
    await openFromTitle(teacher, "Teachers");
    const homework = await hostListen(teacher, "Homework");
    for (const page of pupils) {
      await page.goto(homework);
      await press(page, "Join");
    }
    await spellAll(twin, 2);
    await sees(twin, "The host has your result");
    // A try that is opened by mistake, and left, is as if it had not been.
    await press(twin, "Try again");
    await press(twin, "Pause");
    await press(twin, "Quit");
    await visit(twin, homework);
    await twin.getByRole("button", { name: /^Zoë/ }).click();
    await sees(twin, "try 1");
    await spell(zoe);
    // Left unheard, this would pass for the word said again, before the game is back.
    await heard(zoe);
    await press(zoe, "Pause");
    await untilHeading(zoe, "Paused");
    assert.equal(await zoe.getByRole("button", { name: "Stop and score" }).count(), 0);
    await press(zoe, "Quit");
    await press(zoe, "Play");
    await press(zoe, "Continue");
    await zoe.getByRole("button", { name: /^Zoë/ }).click();
    await spell(zoe);
    await sees(zoe, "The host has your result");

    // One plays with no connection and closes the page. The next visit sends it.
    await sum.locator(".listen-hud").waitFor();
    await sum.route("**/api/**", (route) => route.abort());
    await spellAll(sum, 2, { café: "cafay" });
    await sees(sum, "Your result is saved here");
    await sum.goto("about:blank");
    await sum.unroute("**/api/**");
    await site.restart();
    await Promise.all([sum.waitForResponse("**/runs"), visit(sum, "/")]);

    await press(teacher, "Manage");
    await assertAccessible(teacher);
    await zoe.goto(await copyPrivateLink(teacher));
    await press(zoe, "Results");
    assert.equal(zoe.url(), homework);
    assert.deepEqual((await csvOf(zoe)).map((row) => row.replaceAll(" (2)", "")), [
      "'=1+1|13|Finished|Misspelled: Typed “cafay”. Right later.|Spelled",
      "Zoë|20|Finished|Spelled|Spelled",
      "Zoë|20|Finished|Spelled|Spelled",
    ]);

    await press(teacher, "Delete the room");
    await press(teacher, "Delete");
    await sees(teacher, "The room and its results are deleted");
    for (const _ of ["downloads", "results"]) await press(zoe, "Back");
    await sees(zoe, "There is no room with this code");
  },
);

onlineTest(
  "on the teacher's computer, pupils reach neither her page nor each other's",
  async (site) => {
    const device = await site.device({ preferences: { family: false, name: "Miss Public" } });
    await device.addInitScript(standInSpeech());
    const teacher = await site.openTab(device);
    await openFromTitle(teacher, "Teachers");
    await press(teacher, "Host a room");
    await choose(teacher, "Homework");
    await choose(teacher, "Hand");
    await press(teacher, "Open the room");
    const link = await valueOf(teacher, "Link");
    const [spare] = /http\S+/.exec((await download(teacher, "Save a spare key")).text);
    await teacher.getByRole("button", { name: "Save a spare key" }).waitFor({ state: "detached" });

    const page = await site.openTab(device, link);
    assert.equal(await page.getByLabel("Your name").inputValue(), "");
    await assertAccessible(page);
    const pin = await valueOf(page, "Secret number");
    await giveName(page, "Sam", "Join");
    await playWord(page);
    const score = await valueOf(page, "Score");
    const options = await page.evaluate(`JSON.parse(localStorage["letter-rain/options"]).data`);
    assert.deepEqual([options.family, options.name], [true, "Miss Public"]);
    await page.close();

    const next = await site.openTab(device, link);
    await press(next, "Sam");
    await next.getByLabel("Secret number").fill(pin === "0000" ? "1111" : "0000");
    await sees(next, "That is not the number");
    await assertAccessible(next);
    await press(next, "Back");
    assert.equal(await next.getByRole("button", { name: "Host" }).count(), 0);
    await press(next, "Someone else");
    await giveName(next, "Sam", "Join");
    await shows(next, "Score", /^0$/);
    await sees(teacher, "Sam (2)");

    const again = await site.openTab(device, link);
    await press(again, "Sam");
    await again.getByLabel("Secret number").fill(pin);
    await shows(again, "Score", score);

    // The spare key works once, pasted in the box for codes too.
    await sees(await site.open(spare.slice(0, -9)), "or is cut short");
    const home = await site.open();
    await openFromTitle(home, "Friends");
    await home.getByLabel("Code or link").fill(spare);
    await press(home, "Find");
    await home.getByRole("button", { name: "Save a spare key" }).waitFor();
    await sees(await site.open(spare), "This private link has been used");
  },
);

onlineTest("homework that is closed says so on a pupil's open page", async (site) => {
  const host = await openRoom(site.server.url, { mode: "homework", game: "hand" });
  const pupils = [];
  for (const name of ["Ann", "Bob"]) {
    const page = await join(site, `/#room=${host.code}`, name);
    await playWord(page, 3);
    await press(page, "Pause");
    await press(page, "Stop and score");
    await sees(page, "The host has your result");
    pupils.push(page);
  }
  await host.post("/stop", { round: 0 });
  // One presses at once, and the other only looks.
  await press(pupils[1], "Try again");
  for (const page of pupils) {
    await sees(page, "This homework has closed");
    assert.equal(await page.getByRole("button", { name: "Try again" }).count(), 0);
  }
});

onlineTest("a room is hosted on words that are pasted, in their own language", async (site) => {
  const teacher = await openDevice(site, "/");
  await openFromTitle(teacher, "Teachers");
  await press(teacher, "Host a room");
  await choose(teacher, "Homework");
  await teacher.getByLabel("Paste the words").fill("año\nniño");
  await teacher.getByLabel("Language of the words").selectOption("es");
  await sees(teacher, "año · niño");
  await assertAccessible(teacher);
  await press(teacher, "Open the room");
  const link = await valueOf(teacher, "Link");
  await press(teacher, "Results");
  await sees(teacher, "Nobody has joined yet.");
  const device = await site.device();
  await device.addInitScript(standInSpeech({ voices: ["en-GB", "es-ES"] }));
  const pupil = await site.openTab(device, link);
  await giveName(pupil, "Ana", "Join");
  const [{ text, lang }] = await heard(pupil);
  assert.match(`${text} ${lang}`, /ño es/);
  await sees(teacher, "Ana");
});

onlineTest("open results, and their file, keep up with a try that is half done", async (site) => {
  const entries = ["island", "weight", "friend", "people"].map((text) => ({ text }));
  const list = { name: "Week 3", language: "en", entries };
  const host = await openRoom(site.server.url, { mode: "homework", game: "listen", list });
  const ann = await joinRoom(site.server.url, host.code, "Ann");
  const session = await ann.session(1);
  const spellOneMore = () => ann.send(1, spellWords(session, 1));
  await spellOneMore();
  const key = "a".repeat(40);
  await host.post("/passes", { pass: key });
  const teacher = await openDevice(site, `/#room=${host.code}&host=${key}`);
  await press(teacher, "Results");
  const tableHas = (hasText) => teacher.getByRole("table").filter({ hasText }).waitFor();
  await tableHas("1/1");

  await spellOneMore();
  await press(teacher, "Download");
  assert.match((await download(teacher, "Results (CSV)")).text, /"Ann",1,20,/);
  await press(teacher, "Back");

  site.server.pass(30_000);
  await spellOneMore();
  await tableHas("3/3");
});
