/** The program in a release, and behind the `letter-rain` command. It sits beside `dist/`. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { runMain } from "../run_main.ts";
import { parseServingArgs, serveUntilStopped, SERVING_HELP } from "../serving.ts";
import { dataFolder } from "./data_folder.ts";

const HELP = `Usage: letter-rain [--port N] [--data FILE] [--host [ADDR]]

Serves Letter Rain, with the shared boards, the daily and duels.
From the npm package, \`letter-rain words --help\` explains the dictionary's commands.

${SERVING_HELP.replace(".data/letter-rain.sqlite3", "one in your data folder")}`;

async function main(args: string[]): Promise<void> {
  const options = parseServingArgs(HELP, args, () => join(dataFolder(), "letter-rain.sqlite3"));
  const distDir = fileURLToPath(new URL("dist", import.meta.url));
  if (!existsSync(join(distDir, "index.html"))) {
    throw new Error(`The game is missing from ${distDir}. Unzip or install it again.`);
  }
  await serveUntilStopped({ ...options, distDir });
  if (options.dataFile !== ":memory:") {
    console.log(`Boards and duels are kept in ${options.dataFile}`);
  }
}

await runMain(main);
