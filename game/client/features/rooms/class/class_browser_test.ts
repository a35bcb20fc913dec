import assert from "node:assert/strict";
import Papa from "papaparse";
import {
  assertAccessible,
  download,
  lettersOn,
  PHONE,
  press,
  pressOnTitle,
  typeWord,
  until,
  untilHeading,
  visit,
} from "../../../../../scripts/test/page.ts";
import { heard, openSpeaking } from "../../../../../scripts/test/speech.ts";
import { DAY_MS } from "../../../../formats/api/calendar.ts";
import { listOf, openClass, setRound } from "../../../../server/rooms/class/testing.ts";
import { accepted } from "../../../../server/rooms/testing.ts";
import { onlineTest, openFromTitle, sees } from "../../testing.ts";
import {
  back,
  finish,
  MONDAY,
  openAsTeacher,
  setWeek,
  spell,
  storedOn,
  workbookOf,
} from "./testing.ts";
import { openDevice } from "../testing.ts";

const ROSTER = "Name\tGroup\nMia\tRed\n007\tRed\nTom\tBlue\n=Zoë\tGreen";

async function tableOf(page, name) {
  const rows = page.getByRole("table", { name, exact: true }).locator("tbody tr");
  await rows.first().waitFor();
  return Promise.all((await rows.all()).map((row) => row.locator("th, td").allTextContents()));
}

onlineTest("a class goes through three weeks to a parent's page", async (site) => {
  const teacher = await openDevice(site, "/");
  await openFromTitle(teacher, "New class");
  await teacher.getByLabel("Class name").fill("Owls");
  await teacher.getByRole("textbox", { name: "Pupils" }).fill(ROSTER);
  await teacher.getByLabel("Last day").fill("2027-04-20");
  await sees(teacher, "4 pupils");
  await assertAccessible(teacher);
  await press(teacher, "Make the class");
  await sees(teacher, "Give each pupil their card");
  await assertAccessible(teacher);
  await press(teacher, "Print cards");
  const cardOf = (name) => teacher.getByRole("listitem").filter({ hasText: name });
  const linkOf = (name) => cardOf(name).getByLabel("Link", { exact: true }).textContent();
  const [miaLink, tomLink] = [await linkOf("Mia"), await linkOf("Tom")];
  await assertAccessible(teacher);
  await back(teacher);

  await press(teacher, "Pupils");
  await press(teacher, "Tom");
  await teacher.getByLabel("Fewer words").selectOption("2");
  await assertAccessible(teacher);
  await press(teacher, "Save");
  await sees(teacher, "First 2 words only");
  await assertAccessible(teacher);
  await back(teacher);

  // All three weeks are set on the first Monday.
  const first = { Red: "Week 1\nisland\nit’s\nFebruary", Blue: "cat\ndog\nfish", Green: "rhythm" };
  const presses = await setWeek(teacher, first, "Dictated");
  assert.ok(presses >= 5 && presses <= 15, `${presses} presses`);
  await setWeek(teacher, { Red: "Week 2\nweight\nisland", Blue: "hen" }, "Own time");
  await setWeek(teacher, { Red: "Week 3\nknife\nreign" });
  await sees(teacher, "Opens on Monday");
  await visit(teacher);
  await sees(teacher, "Not yet: 007 · Mia");
  await sees(teacher, "Save a spare key");
  // Blue's and Green's lists have no name but their week and group, which the page has said.
  assert.deepEqual(await teacher.locator(".class-lists h3").allTextContents(), ["Week 1"]);

  // Week 1: practice at home, then a dictated test for every group at once.
  const mia = await openDevice(site, miaLink, PHONE);
  await sees(mia, "1 thing to do");
  assert.match(mia.url(), /#card=$/);
  assert.doesNotMatch(await mia.locator("#app").textContent(), /Week 2|Tom|007/);
  await assertAccessible(mia);
  await press(mia, "Learn");
  await press(mia, "Cover it");
  await mia.keyboard.press("Escape");
  await press(mia, "Quit");
  await mia.evaluate("said.length = 0");
  await press(mia, "Practise");
  await spell(mia, 3, { island: "iland" });
  await sees(mia, "Your teacher has your result.");
  await assertAccessible(mia);
  await finish(mia);

  const tom = await openDevice(site, tomLink);
  await sees(tom, "When your teacher starts it");
  await untilHeading(tom, "Week of 8 March");
  assert.doesNotMatch(await tom.locator("#app").innerHTML(), /Blue/);
  // The words are opened when only the first group's test has started.
  const opened = Promise.withResolvers();
  let starts = 0;
  await teacher.route("**/start", async (route) => {
    if (starts++ > 0) await opened.promise;
    await route.continue();
  });
  await press(teacher, "Start the test");
  await press(teacher, "Words to read out");
  opened.resolve();
  await sees(teacher, "rhythm");
  await assertAccessible(teacher);
  await back(teacher);
  for (const [page, answers] of [[mia, ["iland", "its", "February"]], [tom, ["cat", "dog"]]]) {
    await sees(page, "Your test has started.");
    await page.evaluate("said.length = 0");
    await press(page, "Test");
    await page.locator(".listen-hud").waitFor();
    for (const answer of answers) await typeWord(page, answer);
    assert.deepEqual(await page.evaluate("said"), []);
    await finish(page);
  }
  await teacher.getByRole("region", { name: "Blue" }).getByText("1 of 1 done").waitFor();
  await assertAccessible(teacher);
  await press(teacher, "End the test");
  await press(teacher, "End it");
  await teacher.getByRole("region", { name: "Red" }).getByRole("button", { name: /^Test/ }).click();
  await untilHeading(teacher, "Commonest misspellings");
  assert.match(await teacher.locator(".misspellings").first().textContent(), /islandiland/);
  await assertAccessible(teacher);
  await back(teacher);

  // Week 2: a test in her own time, begun at home and finished on the school's device.
  await site.skipAhead(7 * DAY_MS, teacher, mia, tom);
  await visit(mia);
  await sees(mia, "2 things to do");
  await sees(mia, "Words to work on");
  await assertAccessible(mia);
  await press(mia, "Go over them");
  await spell(mia, 2);
  await sees(mia, "2 things to do");
  assert.equal(await mia.getByRole("log").textContent(), "");
  await press(mia, "Test");
  await spell(mia, 1, {}, true);
  await mia.keyboard.press("Escape");
  await press(mia, "Quit");
  await until(mia, `!Object.keys(localStorage).some((key) => key.includes("class-"))`);

  await press(tom, "Leave");
  await tom.locator("nav.menu").waitFor();
  assert.doesNotMatch(await storedOn(tom), new RegExp(`Tom|${tomLink.slice(-10)}`));
  const school = tom;
  await pressOnTitle(school, "Friends");
  await school.getByLabel("Code or link").fill(miaLink.slice(-10).toLowerCase());
  await press(school, "Find");
  await press(school, "Test");
  await spell(school, 1, {}, true);
  await finish(school);
  await sees(school, "1 thing to do");
  assert.ok(await school.getByRole("button", { name: "Test", exact: true }).isDisabled());

  // Week 3: a result with no network, and a card that is replaced before it is sent.
  await site.skipAhead(7 * DAY_MS, teacher, school);
  await visit(school);
  await school.route("**/runs", (route) => route.abort());
  await press(school, "Test");
  await spell(school, 2, { reign: "rain" }, true);
  await sees(school, "Your result is saved here");
  await school.getByRole("button", { name: "Continue" }).press("Enter");
  await press(school, "Leave");
  await visit(teacher);
  await sees(teacher, "This class and its results are erased after");
  await press(teacher, "Pupils");
  await press(teacher, "Mia");
  await press(teacher, "Replace the card");
  await press(teacher, "Replace it");
  const newLink = await linkOf("Mia");
  await back(teacher, 3);
  await school.unroute("**/runs");
  await visit(school);
  await visit(school, miaLink);
  await untilHeading(school, "This card does not work");
  await visit(school, newLink);
  await teacher.getByText("1 of 2 done").waitFor();

  await press(teacher, "Results");
  assert.deepEqual((await tableOf(teacher, "Weeks")).slice(-2), [
    ["MiaRed", "1/2", "2/2", "1/3"],
    ["TomBlue", "", "Not done", "2/2*"],
  ]);
  await assertAccessible(teacher);
  const book = await workbookOf(teacher);
  assert.deepEqual(book.Weeks.map(([name]) => name), ["Name", "=Zoë", "007", "Mia", "Tom"]);
  assert.deepEqual(book.Weeks[4].slice(6, 10), [2, 0, 2, "Finished · First 2 words only"]);
  assert.ok(book.Words.some((row) => row.slice(3).join() === "Test,it’s,0,0,1,its"));
  await assertAccessible(teacher);
  const csv = Papa.parse((await download(teacher, "Answers (CSV)")).text).data;
  assert.equal(csv.length, book.Answers.length);
  await back(teacher);

  await press(teacher, "Mia");
  await sees(teacher, "In tests, 4 of 7 words right.");
  assert.deepEqual(await tableOf(teacher, "Results"), [
    ["8 Mar Week 1", "2/3 ", "1/3 "],
    ["15 Mar Week 2", "Not done", "2/2 "],
    ["22 Mar Week 3", "Not done", "1/2 "],
  ]);
  await assertAccessible(teacher);
  await teacher.emulateMedia({ media: "print" });
  const paper = await teacher.locator("body").innerText();
  assert.match(paper, /^Spelling: Mia[^]*reign\s+wrote “rain”[^]*it’s\s+wrote “its”/);
  assert.doesNotMatch(paper, /Tom|007|island/);
}, MONDAY);

onlineTest("a live test stops when its teacher ends it, and keeps the answers", async (site) => {
  const [teacher] = await openClass(site.server.url, "Mia");
  const live = { activity: "test", open: undefined };
  const id = await setRound(
    teacher,
    listOf("Birds", "owl", "wren"),
    site.server.services.now(),
    live,
  );
  const { pupils: [{ card }] } = accepted(await teacher.post(`/rounds/${id}/start`, {}));
  const mia = await openDevice(site, `/#card=${card}`);
  await press(mia, "Test");
  await spell(mia, 1, {}, true);
  await teacher.post(`/rounds/${id}/stop`, {});
  await untilHeading(mia, "The test has ended");
  await finish(mia);
  await sees(mia, "Nothing is due.");
  const { spelled, finished } = accepted(await teacher.get("/class")).pupils[0].cells[id];
  assert.deepEqual({ spelled, finished }, { spelled: 1, finished: false });
});

onlineTest(
  "a pupil who is given tiles and more time has both, and her marks count",
  async (site) => {
    const [host] = await openClass(site.server.url, "Mia", "Tom");
    const teacher = await openAsTeacher(site, host);
    await press(teacher, "Pupils");
    await press(teacher, "Mia");
    for (const name of ["Letter tiles", "More time"]) {
      await teacher.getByRole("switch", { name }).check();
    }
    await press(teacher, "Save");
    await sees(teacher, "Letter tiles · More time");
    await back(teacher);
    await setWeek(teacher, { Everyone: "owl\nwren" }, "Live");
    const { pupils } = accepted(await host.get("/class"));
    const mia = await openDevice(site, `/#card=${pupils[0].card}`, PHONE);
    const tom = await openDevice(site, `/#card=${pupils[1].card}`);
    await sees(mia, "By Wednesday 17 March");
    await sees(tom, "By Sunday 14 March");

    await press(teacher, "Start the test");
    for (const page of [mia, tom]) {
      await sees(page, "Your test has started.");
      await press(page, "Test");
    }
    // The words come in any order.
    const [{ text: first }] = await heard(mia);
    await heard(tom);
    await assertAccessible(mia);
    // Tom has the whole alphabet.
    const [tiles, keys] = [await lettersOn(mia), await lettersOn(tom)];
    assert.ok(tiles.length < 10 && [...first].every((letter) => tiles.includes(letter)), tiles);
    assert.match(keys, /^abcdef/);
    await press(teacher, "End the test");
    await press(teacher, "End it");
    await untilHeading(tom, "The test has ended");
    await typeWord(mia, first === "wren" ? "rewn" : first);
    await spell(mia, 1, { wren: "rewn" }, true);
    await assertAccessible(mia);
    await finish(mia);

    await sees(teacher, "1 of 2 done");
    await teacher.getByRole("button", { name: /^Test/ }).click();
    await sees(teacher, "rewn");
    await assertAccessible(teacher);
    const [own] = await tableOf(teacher, "Results");
    assert.deepEqual([own[0], own[2]], ["MiaLetter tiles · More time", "1/2"]);
    await back(teacher);
    await press(teacher, "Results");
    assert.deepEqual((await tableOf(teacher, "Weeks"))[0], ["Mia", "1/2*"]);
  },
  MONDAY,
);

onlineTest("practice on a device with no voice shows as right, with help", async (site) => {
  const [host] = await openClass(site.server.url, "Mia");
  await setRound(host, listOf("Birds", "owl", "wren"), site.server.services.now());
  const { pupils: [{ card }] } = accepted(await host.get("/class"));
  const mia = await openSpeaking(site, `/#card=${card}`, { voices: [] });
  await press(mia, "Practise");
  for (let turn = 0; turn < 2; turn++) {
    await untilHeading(mia, "Look at the word, then cover it");
    const word = await mia.locator(".word-card").textContent();
    await press(mia, "Cover it");
    await typeWord(mia, word);
    await mia.keyboard.press("Enter");
  }
  await finish(mia);

  const teacher = await openAsTeacher(site, host);
  await press(teacher, "Results");
  assert.deepEqual(await tableOf(teacher, "Weeks"), [["Mia", "0/2+2 with help"]]);
  assert.deepEqual((await workbookOf(teacher)).Weeks[1].slice(2), [0, 2, 2, "Finished"]);
  await back(teacher);
  await press(teacher, "Mia");
  await sees(teacher, "2/2 2 with help");
  await back(teacher, 2);
  await teacher.getByRole("button", { name: /^Practice/ }).click();
  assert.equal((await tableOf(teacher, "Results"))[0][2], "0/2+2 with help");
}, MONDAY);

// A timer's delay wraps round at 32 bits of milliseconds, which is every 50 days.
onlineTest("a class opens for its teacher and its pupil on any date", async (site) => {
  const [host] = await openClass(site.server.url, "Mia");
  const { pupils: [{ card }] } = accepted(await host.get("/class"));
  const pages = [await openAsTeacher(site, host), await openDevice(site, `/#card=${card}`)];
  await untilHeading(pages[0], "Owls");
  await untilHeading(pages[1], "Mia");
  for (let step = 0; step < 3; step++) {
    await site.skipAhead(17 * DAY_MS, ...pages);
    for (const page of pages) await page.reload();
    await untilHeading(pages[0], "Owls");
    await untilHeading(pages[1], "Mia");
  }
}, MONDAY);
