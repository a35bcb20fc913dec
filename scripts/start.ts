import { existsSync } from "node:fs";
import { join } from "node:path";
import { runMain } from "./run_main.ts";
import { parseServingArgs, serveUntilStopped, SERVING_HELP } from "./serving.ts";

const HELP = `Usage: deno task start [--port N] [--data FILE] [--host [ADDR]]

Serves the game that \`deno task build\` made, with the shared boards, the daily and duels.

${SERVING_HELP}`;

async function main(args: string[]): Promise<void> {
  const options = parseServingArgs(HELP, args);
  if (!existsSync(join(options.distDir, "index.html"))) {
    throw new Error("There is nothing to serve yet. Run `deno task build` first.");
  }
  await serveUntilStopped(options);
}

await runMain(main);
