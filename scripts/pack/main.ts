import { join } from "node:path";
import { buildSite } from "../build/site.ts";
import { writeFiles } from "../files.ts";
import { fromRoot, userPath } from "../paths.ts";
import { parseFlags, runMain } from "../run_main.ts";
import { serverFiles, staticFiles, zip } from "./contents.ts";
import { TARBALL, tarball } from "./npm_package.ts";

const HELP = `Usage: deno task pack [--out FOLDER]

Builds the game, and writes three archives:

  letter-rain-static.zip   for any static host, or itch.io; the online parts are hidden
  letter-rain-server.zip   the game and its server, which run with only Deno and no network
  ${TARBALL.padEnd(22)}   the npm package: the dictionary library, and the game's command

  --out FOLDER   where to write them (default release/)
  --help         show this text`;

await runMain(async (args) => {
  const { values } = parseFlags(HELP, { args, options: { out: { type: "string" } } });
  const folder = userPath(values.out ?? fromRoot("release"));
  await buildSite();
  const archives = {
    "letter-rain-static.zip": zip(staticFiles()),
    "letter-rain-server.zip": zip(await serverFiles(), "letter-rain/"),
    [TARBALL]: await tarball(),
  };
  writeFiles(folder, archives);
  for (const [name, { length }] of Object.entries(archives)) {
    console.log(`Wrote ${join(folder, name)} (${(length / 1e6).toFixed(1)} MB)`);
  }
});
