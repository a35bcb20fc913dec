import assert from "node:assert/strict";
import { editionFiles } from "../../../game/formats/edition_files.ts";
import { LANGUAGES } from "../../../game/rules/language.ts";
import { press, pressOnTitle, siteTest } from "../../test/page.ts";
import { BUDGETS, firstVisitBudget, measureFirstVisit, measureSecondVisit } from "./transfer.ts";

for (const { code, edition } of LANGUAGES) {
  siteTest(`a first visit in ${code} keeps within its budget of bytes`, async (site) => {
    const { bytes, paths } = await measureFirstVisit(site, code);
    assert.ok(bytes <= firstVisitBudget(code), `${bytes} bytes: ${paths}`);
    assert.deepEqual(
      paths.flatMap((path) => path.match(/[^/]*\.dawg$/) ?? []),
      [editionFiles({ language: code, edition }).words],
    );
    assert.deepEqual(paths.filter((path) => /music|definitions|view-|engine\.wasm/.test(path)), []);
  });
}

siteTest("a second visit keeps within its budget of bytes", async (site) => {
  const second = await measureSecondVisit(site);
  assert.ok(second.bytes < BUDGETS.secondVisit, `${second.bytes} bytes: ${second.paths}`);
});

siteTest(
  "the title works before the dictionary has come, and Play then waits for it",
  async (site) => {
    const page = await (await site.device()).newPage();
    const { promise: mayArrive, resolve: letArrive } = Promise.withResolvers();
    await page.route("**/*.dawg", (route) => mayArrive.then(() => route.continue()));
    await page.goto("/");
    await pressOnTitle(page, "Options");
    await press(page, "Back");
    await pressOnTitle(page, "Play");
    await page.getByRole("progressbar", { name: "Loading" }).waitFor();
    letArrive();
    await page.getByLabel("Time left").waitFor();
  },
);

siteTest("a bar shows how much of the dictionary has come, and the music waits", async (site) => {
  const device = await site.device({ preferences: { muted: false } });
  // Half of the file arrives, and the rest waits for `sendRest`.
  await device.addInitScript(() => {
    const realFetch = fetch;
    globalThis.fetch = async (address, options) => {
      const response = await realFetch(address, options);
      if (!String(address).endsWith(".dawg")) return response;
      const bytes = await response.bytes();
      const half = bytes.length >> 1;
      const start = (stream) => {
        stream.enqueue(bytes.subarray(0, half));
        globalThis.sendRest = () => (stream.enqueue(bytes.subarray(half)), stream.close());
      };
      return new Response(new ReadableStream({ start }));
    };
  });
  const page = await device.newPage();
  await page.goto("/?game=rain");
  const bar = page.getByRole("progressbar", { name: "Loading" });
  await bar.and(page.locator('[value^="0.5"], [value^="0.49"]')).waitFor();
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  // The first click starts the audio, which asks for the effects and any music together.
  await Promise.all([page.waitForResponse(/ZzFX/), bar.click()]);
  assert.deepEqual(fetched.filter((address) => /piano/.test(address)), []);
  await Promise.all([page.waitForRequest(/piano/), page.evaluate("sendRest()")]);
  await page.getByLabel("Time left").waitFor();
});
