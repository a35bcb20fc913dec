/** What the tests of replays share. Nothing else imports this. */
import type { Page } from "playwright-core";
import { advance, type DeviceOptions, type Site, visit } from "../../../../scripts/test/page.ts";
import { makeReplay } from "../../../formats/replay.ts";
import { makeSave } from "../../../formats/save.ts";
import { UNFINISHED_RUN } from "../../../formats/saves/unfinished_run.ts";
import type { Recording } from "../../../rules/session.ts";

/** Opens the game on a new device that was left with this run unfinished. */
export async function openSaved(
  site: Site,
  recording: Recording,
  options: DeviceOptions = {},
): Promise<Page> {
  const save = makeSave(UNFINISHED_RUN, {
    replay: makeReplay(recording),
    origin: { kind: "link" },
  });
  const page = await (await site.device(options)).newPage();
  await page.addInitScript(
    `if (!sessionStorage.isPlanted) localStorage["letter-rain/game"] = ${JSON.stringify(save)};
    sessionStorage.isPlanted = true;`,
  );
  await visit(page, "/");
  await advance(page, 0);
  return page;
}
