/** The findings as they are printed. */
import { languageOf } from "../../game/rules/language.ts";
import { currentEdition } from "../../game/rules/lexicon.ts";
import { textChart } from "./chart.ts";
import { judge } from "./goals.ts";
import type { Findings } from "./playtest.ts";
import { tabulate } from "./tables.ts";

const JSON_VERSION = 1;

export function asJson(findings: Findings, seeds: number, language: string): string {
  const { rows, ladder, ...rest } = findings;
  const report = {
    version: JSON_VERSION,
    ...currentEdition(language),
    seeds,
    rows: [...rows, ...ladder],
    ...rest,
    goals: judge(findings),
  };
  return JSON.stringify(report, null, 2);
}

export function asText(findings: Findings, seeds: number, language: string): string {
  const goals = judge(findings);
  const chart = textChart(findings.rows);
  return [
    `These are models, not people. Seeds played: ${seeds}. Words: ${languageOf(language).name}.`,
    ...chart ? ["## Medians (█) and 90th percentiles (░)", chart] : [],
    ...tabulate(findings).flatMap(({ title, text }) => [`## ${title}`, text]),
    ...goals.length > 0
      ? [`Goals met: ${goals.filter(({ met }) => met).length} of ${goals.length}.`]
      : [],
  ].join("\n\n");
}
