import { cpus } from "node:os";
import { fromRoot } from "../paths.ts";
import { drawChart } from "./chart.ts";
import type { Result } from "./suite.ts";
import { formatResults } from "./table.ts";

const PAGE = "docs/benchmarks.md";

export function describeMachine(): string {
  const cores = cpus();
  return `Deno ${Deno.version.deno}, ${Deno.build.os}, ${cores.length} × ${cores[0]?.model.trim()}`;
}

/** `page` with `content` between the two marker lines of `suite`. */
export function withSection(page: string, suite: string, content: string): string {
  const marker = `<!-- bench: ${suite} -->`;
  const [before, , after, ...more] = page.split(marker);
  if (after === undefined || more.length > 0) {
    throw new Error(`${PAGE} needs the line ${marker} twice, to put the table between.`);
  }
  return [before, `\n\n${content}\n\n`, after].join(marker);
}

/** Rewrites a suite's tables in the docs, and the chart if the suite is the dictionary's. */
export function writeDocs(suite: string, results: readonly Result[]): void {
  const content = `${formatResults(results)}\n\nMeasured with ${describeMachine()}.`;
  const page = Deno.readTextFileSync(fromRoot(PAGE));
  Deno.writeTextFileSync(fromRoot(PAGE), withSection(page, suite, content));
  if (suite === "dictionary") {
    Deno.writeTextFileSync(fromRoot("docs/benchmarks.svg"), drawChart(results));
  }
}
