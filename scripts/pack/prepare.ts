/** Writes `lib/`. npm runs this in its own clone when the package is installed from git. */
import { rmSync } from "node:fs";
import { buildSite } from "../build/site.ts";
import { writeFiles } from "../files.ts";
import { fromRoot } from "../paths.ts";
import { runMain } from "../run_main.ts";
import { libFiles } from "./npm_package.ts";

await runMain(async () => {
  await buildSite();
  const files = await libFiles();
  rmSync(fromRoot("lib"), { recursive: true, force: true });
  writeFiles(fromRoot("lib"), files);
});
