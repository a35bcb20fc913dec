import { parseFlags, runMain } from "../run_main.ts";
import { buildSite } from "./site.ts";

const HELP = `Usage: deno task build

Builds what has changed, and writes the whole site to dist/.

  LETTER_RAIN_URL   the site's address, for the picture in link previews`;

await runMain(async (args) => {
  parseFlags(HELP, { args });
  await buildSite();
  console.error("Built dist/");
});
