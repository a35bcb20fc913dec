import process from "node:process";
import { parseArgs, type ParseArgsConfig } from "node:util";
import { printable } from "./terminal.ts";

/** Runs a task on the command line's arguments. If it throws, prints why and exits with `failure`. */
export async function runMain(
  main: (args: string[]) => void | Promise<void>,
  failure = 1,
): Promise<void> {
  try {
    await main(process.argv.slice(2));
  } catch (error) {
    console.error(printable(error instanceof Error ? error.message : String(error)));
    process.exit(failure);
  }
}

/** Node's `parseArgs`, except that `--help` or `-h` prints `help` and exits. */
export function parseFlags<T extends ParseArgsConfig>(
  help: string,
  config: T,
): ReturnType<typeof parseArgs<T>> {
  // What follows `--` is never a flag.
  const first = config.args?.find((arg) => ["--help", "-h", "--"].includes(arg));
  if (first === undefined || first === "--") return parseArgs(config);
  console.log(help);
  process.exit(0);
}
