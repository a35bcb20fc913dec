import assert from "node:assert/strict";
import { appendFileSync, lstatSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ENGLISH } from "../../game/rules/language.ts";
import { spawnServer } from "../../game/server/testing.ts";
import { deno } from "../deno.ts";
import { outputOf } from "../pack/testing.ts";
import { browserTest } from "../test/browser.ts";
import { copyCheckout } from "../test/checkout.ts";
import { tempFolder } from "../test/folder.ts";
import { Site, until, valueOf } from "../test/page.ts";

/** The last build makes the dictionary and the definitions again: minutes, on a busy machine. */
const BUILD_MS = 600_000;

const INSTALL_BYTES = 200e6;

/** Without following links, which lead to the same packages. */
function bytesIn(path) {
  const stats = lstatSync(path);
  if (!stats.isDirectory()) return stats.size;
  return readdirSync(path).reduce((sum, name) => sum + bytesIn(join(path, name)), 0);
}

browserTest(
  "dev restyles or reloads the page on a change, and shows errors of the build and of types",
  async (browser) => {
    using scratch = tempFolder();
    const cwd = scratch.path;
    copyCheckout(cwd, [".build", "dist"]);
    function edit(path, from, to) {
      const text = readFileSync(join(cwd, path), "utf8");
      assert.ok(text.includes(from), `${path} has ${from}`);
      writeFileSync(join(cwd, path), text.replace(from, to));
    }
    const args = ["task", "--quiet", "dev", "--port", "0", "--data", ":memory:"];
    const server = await spawnServer(args, { cwd, stderr: "null" });
    try {
      assert.ok(
        bytesIn(join(cwd, "node_modules")) <= INSTALL_BYTES,
        "a first dev installs too much",
      );
      const site = new Site(browser, server.url);
      const page = await site.open("/?game=hand&letters=zzq", { serviceWorkers: "allow" });
      page.setDefaultTimeout(BUILD_MS);
      const afterReload = (change) => Promise.all([page.waitForEvent("load"), change()]);

      // Hand's rules come with its lazy module, and the base's with the page.
      await page.keyboard.type("zz");
      await page.evaluate("globalThis.isSamePage = true");
      const untilStyled = (selector, value) =>
        until(page, `getComputedStyle(document.querySelector("${selector}")).order === "${value}"`);
      edit("game/client/games/hand/table.css", ".hand-table {", ".hand-table { order: 1;");
      await untilStyled(".hand-table", 1);
      appendFileSync(join(cwd, "game/client/ui/styles/base.css"), "body { order: 2 }");
      await untilStyled("body", 2);
      edit("game/client/games/hand/table.css", "{ order: 1;", "{ order: 1; }}");
      await page.getByRole("alert").getByText("table.css").waitFor();
      edit("game/client/games/hand/table.css", "{ order: 1; }}", "{");
      await untilStyled(".hand-table", 0);
      await page.getByRole("alert").getByText("table.css").waitFor({ state: "detached" });
      assert.equal(await page.evaluate("globalThis.isSamePage"), true);
      assert.equal(await valueOf(page, "Word"), "ZZ");
      for (const _ of "zz") await page.keyboard.press("Backspace");

      await afterReload(() =>
        edit("game/client/app/mute_button.tsx", 'label={t("Mute")}', "label={404}")
      );
      await page.getByRole("alert").getByText(/TS2322.*mute_button.tsx/s).waitFor();

      edit("game/client/app/mute_button.tsx", "label={404}", "label=<");
      await page.getByRole("alert").getByText("TS2322").waitFor({ state: "detached" });
      await page.getByRole("alert").getByText("mute_button.tsx").waitFor();
      await afterReload(() => edit("game/client/app/mute_button.tsx", "label=<", 'label="Hush"'));
      await page.getByRole("button", { name: "Hush" }).waitFor();

      edit("wasm/assembly/lookup.ts", "export ", "exprot ");
      await page.getByRole("alert").getByText("lookup.ts").waitFor();
      appendFileSync(join(cwd, `data/languages/en/${ENGLISH.edition}/accepted_added.txt`), "zzq\n");
      await afterReload(() => edit("wasm/assembly/lookup.ts", "exprot ", "export "));
      await page.getByRole("button", { name: "Continue" }).click();
      await page.keyboard.type("zzq\n");
      assert.equal(await valueOf(page, "Score"), "140");
      assert.deepEqual(await page.evaluate("navigator.serviceWorker.getRegistrations()"), []);
      await page.close();
    } finally {
      await server.stop("SIGTERM");
    }
  },
);

test("dev names a port that is busy, and explains itself", async () => {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const port = String(listener.addr.port);
  await assert.rejects(outputOf(deno(["task", "dev", "--port", port])), /Port \d+ is in use/);
  assert.match(await outputOf(deno(["task", "dev", "--help"])), /Usage: deno task dev/);
});
