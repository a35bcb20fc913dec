import assert from "node:assert/strict";
import { valueOf } from "../../../scripts/test/page.ts";
import { giveName, onlineTest, openFromTitle, sees } from "./testing.ts";

async function invite(site) {
  const page = await site.open(`${site.server.url}/`);
  await openFromTitle(page, "Duel");
  await giveName(page, "Ann", "Invite");
  return page;
}

onlineTest(
  "on the server's own machine, an invitation carries the address for others",
  async (site) => {
    await sees(await invite(site), "This link works on this computer only");

    await site.restart({ publicUrl: `${site.url}/` });
    const ann = await invite(site);
    await sees(ann, `${site.url}/#duel=`);
    assert.equal(await ann.getByText("this computer only").count(), 0);
    await sees(await site.open(await valueOf(ann, "Link")), "Ann challenges you");
  },
);

onlineTest(
  "the game opens in a frame of a site once that is allowed, and not before",
  async (site) => {
    const html = `<iframe src="${site.url}/" width="800" height="600"></iframe>`;
    await using platform = Deno.serve(
      { port: 0, hostname: "127.0.0.1", onListen() {} },
      () => new Response(html, { headers: { "Content-Type": "text/html" } }),
    );
    const origin = `http://127.0.0.1:${platform.addr.port}`;
    const page = await (await site.device()).newPage();
    await page.goto(origin);
    assert.match(site.problems.splice(0).join(), /frame-ancestors 'none'/);

    await site.restart({ framingSites: [origin] });
    await page.reload();
    await page.frameLocator("iframe").getByRole("button", { name: "Play" }).first().waitFor();
    await page.close();
  },
);
