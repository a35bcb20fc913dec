import { cpus } from "node:os";
import { replaceBetween } from "../markdown.ts";
import { fromRoot } from "../paths.ts";
import { drawChart } from "./chart.ts";
import type { Result } from "./suite.ts";
import { formatResults } from "./table.ts";

const PAGE = "docs/benchmarks.md";

export function describeMachine(): string {
  const cores = cpus();
  return `Deno ${Deno.version.deno}, ${Deno.build.os}, ${cores.length} × ${cores[0]?.model.trim()}`;
}

/** Rewrites a suite's tables in the docs, and the chart if the suite is the dictionary's. */
export function writeDocs(suite: string, results: readonly Result[]): void {
  const content = `${formatResults(results)}\n\nMeasured with ${describeMachine()}.`;
  const page = Deno.readTextFileSync(fromRoot(PAGE));
  Deno.writeTextFileSync(fromRoot(PAGE), replaceBetween(page, `<!-- bench: ${suite} -->`, content));
  if (suite === "dictionary") {
    Deno.writeTextFileSync(fromRoot("docs/benchmarks.svg"), drawChart(results));
  }
}
