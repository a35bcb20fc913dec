import { runMain } from "./run_main.ts";
import { CHECKOUT, COMMANDS_HELP, OPTIONS_HELP, runServer } from "./serving.ts";

const HELP = `Usage: deno task start [OPTIONS]
       deno task COMMAND [OPTIONS]

Serves the game that \`deno task build\` made. Its data is in .data/letter-rain.sqlite3 by default.

${OPTIONS_HELP}

${COMMANDS_HELP}`;

await runMain((args) => runServer(HELP, args, CHECKOUT));
