import { runDeno } from "../deno.ts";
import { parseFlags, runMain } from "../run_main.ts";
import { browserSuite } from "./dictionary/browser.ts";
import { scaleSuite } from "./dictionary/scale.ts";
import { searchSuite } from "./dictionary/searches.ts";
import { dictionarySuite } from "./dictionary/suite.ts";
import { describeMachine, writeDocs } from "./docs.ts";
import { handSuite } from "./hand.ts";
import { hindsightSuite } from "./hindsight.ts";
import { pageSuite } from "./page/suite.ts";
import { roomsSuite } from "./rooms/suite.ts";
import { storageSuite } from "./server/storage.ts";
import { serverSuite } from "./server/suite.ts";
import { type Result, runCase, type Suite } from "./suite.ts";
import { formatResults } from "./table.ts";

const SUITES: readonly Suite[] = [
  dictionarySuite,
  searchSuite,
  scaleSuite,
  handSuite,
  hindsightSuite,
  serverSuite,
  storageSuite,
  roomsSuite,
];

/** What `--browser` runs instead. */
const BROWSER_SUITES: readonly Suite[] = [
  browserSuite,
  pageSuite,
];

/** The suites that `--words` has a bearing on. */
const WORD_SUITES = [dictionarySuite, searchSuite, scaleSuite, browserSuite];

const namesOf = (suites: readonly Suite[]): string => suites.map(({ name }) => name).join(", ");

const HELP = `Usage: deno task bench [FILTER] [options]

Runs the cases whose name, or whose suite's name, contains FILTER; without one, all of them.
Suites: ${namesOf(SUITES)}.

  --words FILE  measure the dictionary on your own word list
  --browser     run in Chromium instead: ${namesOf(BROWSER_SUITES)}
  --all         run the suites of both kinds
  --json        print JSON instead of tables
  --write-docs  also put each whole suite's figures in docs/benchmarks.md
  --help        show this text`;

async function main(args: string[]): Promise<void> {
  const flag = { type: "boolean" } as const;
  const { values, positionals } = parseFlags(HELP, {
    args,
    allowPositionals: true,
    options: {
      words: { type: "string" },
      browser: flag,
      all: flag,
      json: flag,
      "write-docs": flag,
    },
  });
  if (values.words && values["write-docs"]) {
    throw new Error("The docs describe the usual word list: leave out --words or --write-docs.");
  }

  const filter = positionals.join(" ").toLowerCase();
  const offered =
    (values.all ? [...SUITES, ...BROWSER_SUITES] : values.browser ? BROWSER_SUITES : SUITES)
      .filter((suite) => values.words === undefined || WORD_SUITES.includes(suite));
  const chosen = offered.map((suite) => ({
    suite,
    cases: suite.cases.filter(({ name }) => `${suite.name} ${name}`.toLowerCase().includes(filter)),
  })).filter(({ cases }) => cases.length > 0);
  if (chosen.length === 0) throw new Error(`No case or suite has "${filter}" in its name.`);
  // In a process of its own, so that the build leaves nothing in the memory that is measured.
  const needsSite = chosen.some(({ suite }) => !WORD_SUITES.includes(suite));
  if (needsSite && !await runDeno(["task", "--quiet", "build"])) Deno.exit(1);

  const suites: Record<string, Result[]> = {};
  for (const { suite, cases } of chosen) {
    const results: Result[] = suites[suite.name] = [];
    for (const benchCase of cases) {
      console.error(`Measuring ${suite.name}: ${benchCase.name}`);
      results.push(await runCase(benchCase, { wordsFile: values.words }));
    }
    if (!values.json) console.log(`\n## ${suite.name}\n\n${formatResults(results)}\n`);
    if (values["write-docs"] && cases.length === suite.cases.length) writeDocs(suite.name, results);
  }
  if (values.json) {
    console.log(JSON.stringify({ version: 1, machine: describeMachine(), suites }, null, 2));
  }
}

await runMain(main);
