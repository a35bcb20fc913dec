import { rmSync } from "node:fs";
import { join } from "node:path";
import { runDeno } from "../deno.ts";
import { BUILD_DIR } from "../paths.ts";
import { countResults, summarise } from "./results.ts";
import { selectTests } from "./selection.ts";

const HELP = `Usage: deno task test [--all] [FILE or FOLDER...] [options of deno test]

Builds the site, then runs the quick tests: all but *_browser_test.ts and *_slow_test.ts.
Among them are a few journeys through the game in Chromium. A file, a folder or a --filter
runs every test that it names.

  --all          Run every test

  BROWSER_PATH   Chrome, Chromium or Edge, if it is not found by itself
  FIREFOX_PATH   Firefox, likewise
  DENO_JOBS      How many files to run at once (default: one a processor)
  CI=true        Fail, rather than skip, a test whose browser or package is missing

.ci/run lists the Debian packages with which no test is skipped.`;

if (Deno.args.includes("--help")) {
  console.log(HELP);
  Deno.exit(0);
}
if (!await runDeno(["task", "--quiet", "build"])) Deno.exit(1);

const report = join(BUILD_DIR, "tests.xml");
rmSync(report, { force: true });
// The tests start browsers and servers, which no narrower set of permissions allows.
const succeeded = await runDeno([
  "test",
  "--allow-all",
  "--no-check",
  "--parallel",
  `--junit-path=${report}`,
  ...selectTests(Deno.args),
]);
const results = countResults(await Deno.readTextFile(report).catch(() => ""));
if (results.skipped > 0 && !Deno.args.some((arg) => arg.startsWith("--filter"))) {
  console.log(
    "Some tests need a browser or package that was not found: see `deno task test --help`.",
  );
}
// A file that fails to load has no test case of its own to count.
if (!succeeded) results.failed ||= 1;
console.log(summarise(results));
Deno.exit(results.failed > 0 ? 1 : 0);
