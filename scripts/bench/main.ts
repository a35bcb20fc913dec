import { runDeno } from "../deno.ts";
import { parseFlags, runMain } from "../run_main.ts";
import { browserSuite } from "./dictionary/browser.ts";
import { searchSuite } from "./dictionary/searches.ts";
import { dictionarySuite, indexSuite, scaleSuite, ukrainianSuite } from "./dictionary/suite.ts";
import { handSuite, hindsightSuite } from "./games.ts";
import { pageSuite } from "./page/suite.ts";
import { describeMachine, formatResults, writeDocs } from "./report.ts";
import { costsSuite } from "./rooms/costs.ts";
import { roomsSuite } from "./rooms/suite.ts";
import { storageSuite } from "./server/storage.ts";
import { serverSuite } from "./server/suite.ts";
import { suggestSuite } from "./suggest/suite.ts";
import { type Case, type Options, type Result, runCase, type Suite } from "./suite.ts";

/** What runs when nothing is asked for. */
const DICTIONARY_SUITES: readonly Suite[] = [dictionarySuite, searchSuite, indexSuite];

/** What a filter chooses from. */
const SUITES: readonly Suite[] = [
  ...DICTIONARY_SUITES,
  ukrainianSuite,
  scaleSuite,
  suggestSuite,
  handSuite,
  hindsightSuite,
  serverSuite,
  storageSuite,
  roomsSuite,
  costsSuite,
];

/** What `--browser` runs instead. */
const BROWSER_SUITES: readonly Suite[] = [browserSuite, pageSuite];

/** The suites that `--words` and `--queries` have a bearing on. */
const WORD_SUITES = [...DICTIONARY_SUITES, browserSuite];

const namesOf = (suites: readonly Suite[]): string => suites.map(({ name }) => name).join(", ");

const HELP = `Usage: deno task bench [FILTER] [options]

Measures the dictionary, in about a minute: ${namesOf(DICTIONARY_SUITES)}.
With FILTER, runs the suite of that name, or else the cases that have it in their name.
Other suites: ${namesOf(SUITES.slice(DICTIONARY_SUITES.length))}.

  --words FILE        measure your own word list, in any alphabet, or a compiled dictionary
  --alphabet LETTERS  the list's letters, if not all that it has
  --fold-accents      fold the accents that the alphabet lacks
  --queries FILE      look up the words of this text, in its order
  --misspellings FILE measure suggest on these: a line with $word, then its misspellings
  --browser           run in Chromium instead: ${namesOf(BROWSER_SUITES)}
  --all               run every suite, which takes a quarter of an hour
  --json              print JSON instead of tables
  --write-docs        also put each whole suite's figures in docs/benchmarks.md
  --help              show this text`;

const KEY =
  `Lower figures are better. A goal bounds the ratio of two figures of this run: "must" has to
hold, and "aim" is hoped for. The dictionary's goals are set for its usual list of 274,137 words.`;

/** `suites`, each with only the cases that `filter` chooses. */
function filtered(
  suites: readonly Suite[],
  filter: string,
): { suite: Suite; cases: readonly Case[] }[] {
  const chosen = suites.map((suite) => ({
    suite,
    cases: suite.cases.filter(({ name }) => `${suite.name} ${name}`.toLowerCase().includes(filter)),
  })).filter(({ cases }) => cases.length > 0);
  if (chosen.length === 0) throw new Error(`No case or suite has "${filter}" in its name.`);
  const named = chosen.filter(({ suite }) => suite.name === filter);
  return named.length > 0 ? named : chosen;
}

async function main(args: string[]): Promise<void> {
  const flag = { type: "boolean" } as const;
  const text = { type: "string" } as const;
  const { values, positionals } = parseFlags(HELP, {
    args,
    allowPositionals: true,
    options: {
      words: text,
      alphabet: text,
      "fold-accents": flag,
      queries: text,
      misspellings: text,
      browser: flag,
      all: flag,
      json: flag,
      "write-docs": flag,
    },
  });
  const options: Options = {
    wordsFile: values.words,
    alphabet: values.alphabet,
    foldAccents: values["fold-accents"],
    queriesFile: values.queries,
    misspellingsFile: values.misspellings,
  };
  const hasOwnInput = Object.values(options).some((value) => value !== undefined);
  if (hasOwnInput && values["write-docs"]) {
    throw new Error("--write-docs is for the usual input: leave it out, or your own files.");
  }

  const filter = positionals.join(" ").toLowerCase() || (values.misspellings ? "suggest" : "");
  const withOwnInput = values.misspellings ? [suggestSuite] : WORD_SUITES;
  const usual = values.browser ? BROWSER_SUITES : filter ? SUITES : DICTIONARY_SUITES;
  const offered = (values.all ? [...SUITES, ...BROWSER_SUITES] : usual)
    .filter((suite) => !hasOwnInput || withOwnInput.includes(suite));
  const chosen = filtered(offered, filter);
  // In a process of its own, so that the build leaves nothing in the memory that is measured.
  const needsNoSite = [...WORD_SUITES, ukrainianSuite, scaleSuite, suggestSuite];
  const needsSite = chosen.some(({ suite }) => !needsNoSite.includes(suite));
  if (needsSite && !await runDeno(["task", "--quiet", "build"])) Deno.exit(1);

  if (!values.json) console.log(`${describeMachine()}\n${KEY}\n`);
  const total = chosen.reduce((sum, { cases }) => sum + cases.length, 0);
  let done = 0;
  const suites: Record<string, Result[]> = {};
  for (const { suite, cases } of chosen) {
    const results: Result[] = suites[suite.name] = [];
    for (const benchCase of cases) {
      console.error(`[${++done}/${total}] ${suite.name}: ${benchCase.name}`);
      results.push(await runCase(benchCase, options));
    }
    if (!values.json) {
      console.log(`\n## ${suite.name}\n\n${formatResults(results, suite.legend)}\n`);
    }
    if (values["write-docs"] && cases.length === suite.cases.length) writeDocs(suite, results);
  }
  if (values.json) {
    console.log(JSON.stringify({ version: 1, machine: describeMachine(), suites }, null, 2));
  }
}

await runMain(main);
