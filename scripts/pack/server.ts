/** The program in a release, and behind the `letter-rain` command. It sits beside `dist/`. */
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { runMain } from "../run_main.ts";
import { COMMANDS_HELP, OPTIONS_HELP, runServer } from "../serving.ts";
import { dataFolder } from "./data_folder.ts";

const HELP = `Usage: letter-rain [COMMAND] [OPTIONS]

With no command, serves Letter Rain. Its store is by default one in your data folder.
From the npm package, \`letter-rain words --help\` explains the dictionary's commands.

${OPTIONS_HELP}

${COMMANDS_HELP}`;

const distDir = fileURLToPath(new URL("dist", import.meta.url));

await runMain((args) =>
  runServer(HELP, args, {
    distDir,
    ifMissing: `The game is missing from ${distDir}. Unzip or install it again.`,
    defaultDataFile: () => join(dataFolder(), "letter-rain.sqlite3"),
  })
);
