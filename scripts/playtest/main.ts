import { currentEdition } from "../../game/rules/lexicon.ts";
import { openEdition } from "../edition.ts";
import { fromRoot } from "../paths.ts";
import { runMain } from "../run_main.ts";
import { drawChart } from "./chart.ts";
import { HELP, parseOptions } from "./options.ts";
import { asDocs, asJson, asText } from "./output.ts";
import { playtest } from "./playtest.ts";

const CLEAR_LINE = "\r\x1b[K";

/** Progress goes to standard error: one changing line on a terminal, or else a line for each step. */
function showProgress(text: string): void {
  const line = Deno.stderr.isTerminal() ? CLEAR_LINE + text : text && `${text}\n`;
  Deno.stderr.writeSync(new TextEncoder().encode(line));
}

async function main(args: readonly string[]): Promise<void> {
  const options = parseOptions(args);
  if (!options) return console.log(HELP);
  const { language, scope, json, chartFile, writesDocs } = options;
  // A path that cannot be written is better refused now than after minutes of play.
  if (chartFile) Deno.writeTextFileSync(chartFile, "", { append: true });
  const edition = await openEdition(currentEdition(language));

  const findings = playtest(edition, scope, (name, done, total) => {
    showProgress(`[${done + 1}/${total}] ${name}`);
  });
  showProgress("");
  console.log((json ? asJson : asText)(findings, scope.seeds, language));

  if (chartFile) Deno.writeTextFileSync(chartFile, drawChart(findings.rows));
  if (writesDocs) {
    const page = fromRoot("docs", "balance.md");
    Deno.writeTextFileSync(page, asDocs(findings, Deno.readTextFileSync(page)));
    Deno.writeTextFileSync(fromRoot("docs", "balance.svg"), drawChart(findings.rows));
  }
}

await runMain(main);
