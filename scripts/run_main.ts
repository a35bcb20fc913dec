import { printable } from "./terminal.ts";

/** Runs a task on the command line's arguments. If it throws, prints why and exits with `failure`. */
export async function runMain(
  main: (args: string[]) => void | Promise<void>,
  failure = 1,
): Promise<void> {
  try {
    await main(Deno.args);
  } catch (error) {
    console.error(printable(error instanceof Error ? error.message : String(error)));
    Deno.exit(failure);
  }
}
