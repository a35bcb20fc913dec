import { parseArgs } from "node:util";

/** Tests that drive a browser through a whole feature, or that build a copy of the project. */
const SLOW = ["**/*_browser_test.ts", "**/*_slow_test.ts"];

/** The arguments for `deno test`: the quick tests, unless `args` ask for all or name some. */
export function selectTests(args: readonly string[]): string[] {
  const { values, positionals } = parseArgs({ args: [...args], strict: false });
  const isQuick = !values.all && !values.filter && positionals.length === 0;
  const rest = args.filter((arg) => arg !== "--all");
  return isQuick ? [`--ignore=${SLOW.join()}`, ...rest] : rest;
}
