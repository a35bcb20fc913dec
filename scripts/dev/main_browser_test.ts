import assert from "node:assert/strict";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ENGLISH } from "../../game/rules/language.ts";
import { spawnServer } from "../../game/server/testing.ts";
import { deno } from "../deno.ts";
import { outputOf } from "../pack/testing.ts";
import { browserTest } from "../test/browser.ts";
import { copyCheckout } from "../test/checkout.ts";
import { tempFolder } from "../test/folder.ts";
import { Site, valueOf } from "../test/page.ts";

/** A build can take this long on a busy machine. */
const BUILD_MS = 120_000;

browserTest(
  "dev reloads the page on a change, and lives through a build error",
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
      const site = new Site(browser, server.url);
      const page = await site.open("/?game=hand&letters=zzq", { serviceWorkers: "allow" });
      page.setDefaultTimeout(BUILD_MS);
      const afterReload = (change) => Promise.all([page.waitForEvent("load"), change()]);

      edit("game/client/app/mute_button.tsx", 'label={t("Mute")}', "label=<");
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
