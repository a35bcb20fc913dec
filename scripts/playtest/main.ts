import { currentEdition } from "../../game/rules/lexicon.ts";
import { buildDictionary } from "../build/dictionary.ts";
import { openEdition } from "../edition.ts";
import { writeSections } from "../markdown.ts";
import { fromRoot } from "../paths.ts";
import { runMain } from "../run_main.ts";
import { svgChart } from "./chart.ts";
import { parseOptions } from "./options.ts";
import { asJson, asText } from "./output.ts";
import { playtest } from "./playtest.ts";
import { tabulate } from "./tables.ts";

const CLEAR_LINE = "\r\x1b[K";

/** Progress goes to standard error: one changing line on a terminal, or else a line for each step. */
function showProgress(text: string): void {
  const line = Deno.stderr.isTerminal() ? CLEAR_LINE + text : text && `${text}\n`;
  Deno.stderr.writeSync(new TextEncoder().encode(line));
}

async function main(args: string[]): Promise<void> {
  const { language, scope, json, chartFile, writesDocs } = parseOptions(args);
  // A path that cannot be written is better refused now than after minutes of play.
  if (chartFile) Deno.writeTextFileSync(chartFile, "", { append: true });
  await buildDictionary();
  const edition = await openEdition(currentEdition(language));

  const findings = playtest(edition, scope, (name, done, total) => {
    showProgress(`[${done + 1}/${total}] ${name}`);
  });
  showProgress("");
  console.log((json ? asJson : asText)(findings, scope.seeds, language));

  if (chartFile) Deno.writeTextFileSync(chartFile, svgChart(findings.rows));
  if (writesDocs) {
    // The goals sum up the other tables.
    const shown = tabulate(findings).filter(({ id }) => /^(goals|levels|scores|dealer)$/.test(id));
    writeSections(fromRoot("docs", "balance.md"), "playtest", shown);
    Deno.writeTextFileSync(fromRoot("docs", "balance.svg"), svgChart(findings.rows));
  }
}

await runMain(main);
