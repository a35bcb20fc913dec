/** The server's command line, which a checkout, the package and the zip share. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { VERSION } from "../game/server/health.ts";
import { EVERY_ADDRESS, networkUrls } from "../game/server/http/network.ts";
import {
  ADMIN_TOKEN_VARIABLE,
  adminTokenFromEnvironment,
  OPTIONS,
  readOptions,
} from "../game/server/options.ts";
import {
  type RunningServer,
  type ServerOptions,
  startServer,
  stopOnSignals,
} from "../game/server/serve.ts";
import { isKvUrl } from "../game/server/storage/database.ts";
import { BOARD_FLAGS, COMMANDS } from "./operator/commands.ts";
import { Site } from "./operator/site.ts";
import { DIST_DIR, fromRoot, userPath } from "./paths.ts";
import { parseFlags } from "./run_main.ts";
import { printable } from "./terminal.ts";

/** Where a copy of the game keeps its parts. */
export interface Home {
  readonly distDir: string;
  /** What to say if the game is not there. */
  readonly ifMissing: string;
  defaultDataFile(): string;
}

export const CHECKOUT: Home = {
  distDir: DIST_DIR,
  ifMissing: "There is nothing to serve yet. Run `deno task build` first.",
  defaultDataFile: () => fromRoot(".data", "letter-rain.sqlite3"),
};

function helpRows(
  table: Readonly<Record<string, { readonly argument?: string; readonly help: string }>>,
  prefix = "",
): string {
  return Object.entries(table)
    .map(([name, { argument = "", help }]) =>
      `  ${`${prefix}${name} ${argument}`.padEnd(21)}${help}`
    )
    .join("\n");
}

export const OPTIONS_HELP = `${helpRows(OPTIONS, "--")}
  --version            show the version
  --help               show this text

Each option is a variable too: --trust-proxy is LETTER_RAIN_TRUST_PROXY, and so on.`;

export const COMMANDS_HELP = `${helpRows(COMMANDS)}

A command works on --data, even while a server uses it. Given --url and no --data, it works on that
site instead: set ${ADMIN_TOKEN_VARIABLE} as it is set there. Choose a board with --game NAME,
--difficulty NAME, --period all|week|daily, --date YYYY-MM-DD, --language CODE, --rules-version N.`;

interface CommandLine {
  readonly options: ServerOptions;
  /** Whether a command is meant for the site at `publicUrl`, and not for a store. */
  readonly isRemote: boolean;
  readonly words: readonly string[];
  readonly flags: Readonly<Record<string, unknown>>;
}

/** Throws on a wrong option. Only with `takesCommands` may there be other words. */
export function parseCommandLine(
  help: string,
  args: readonly string[],
  { home = CHECKOUT, takesCommands = false } = {},
): CommandLine {
  const isBareHost = (arg: string, index: number): boolean =>
    arg === "--host" && (args[index + 1]?.startsWith("-") ?? true);
  const switches = ["version", "log"];
  const names = [...Object.keys(OPTIONS), ...switches, ...takesCommands ? BOARD_FLAGS : []];
  const { values: flags, positionals: words } = parseFlags(help, {
    args: args.map((arg, index) => isBareHost(arg, index) ? `--host=${EVERY_ADDRESS}` : arg),
    allowPositionals: takesCommands,
    options: Object.fromEntries(
      names.map((name) =>
        [name, { type: switches.includes(name) ? "boolean" : "string" }] as const
      ),
    ),
  });
  if (flags.version) {
    console.log(`Letter Rain ${VERSION}`);
    Deno.exit(0);
  }
  const { port = 8000, dataFile: data, ...rest } = readOptions(flags);
  // A flag outranks a variable. Of two alike, the store is worked on, and links name the address.
  const isRemote = "url" in flags ? !("data" in flags) : data === undefined && !!rest.publicUrl;
  const place = data ?? home.defaultDataFile();
  const dataFile = place === ":memory:" || isKvUrl(place) ? place : userPath(place);
  return { options: { ...rest, port, dataFile, distDir: home.distDir }, isRemote, words, flags };
}

/** Runs the command that `args` name, or with none serves the game. */
export async function runServer(help: string, args: readonly string[], home: Home): Promise<void> {
  const line = parseCommandLine(help, args, { home, takesCommands: true });
  if (line.words.length > 0) return await runCommand(help, line);
  if (!existsSync(join(home.distDir, "index.html"))) throw new Error(home.ifMissing);
  await serveUntilStopped(line.options);
}

async function runCommand(help: string, line: CommandLine): Promise<void> {
  const { options, isRemote, words, flags } = line;
  const [, command] =
    Object.entries(COMMANDS).find(([name, { argument }]) =>
      name === (argument ? words.slice(0, -1) : words).join(" ")
    ) ?? [];
  if (!command) throw new Error(help);
  const token = adminTokenFromEnvironment();
  if (isRemote && !token && !command.isPublic) {
    throw new Error(`Set ${ADMIN_TOKEN_VARIABLE} to the token that the site was given.`);
  }
  const site = isRemote && options.publicUrl
    ? new Site(options.publicUrl, token)
    : await Site.ofStore(options, { create: command.creates ?? false });
  try {
    // A site's answers are not ours to trust with the terminal.
    console.log(printable(await command.run(site, words.at(-1) ?? "", flags)));
  } finally {
    site.close();
  }
}

/** Listens, prints the addresses, and on SIGINT or SIGTERM closes and exits. */
export async function serveUntilStopped(options: ServerOptions): Promise<RunningServer> {
  const server = await startServer(options);
  stopOnSignals(server);
  const { host, publicUrl, dataFile } = options;
  const others = publicUrl ? [publicUrl] : networkUrls(host, server.port);
  const lines = [`Letter Rain is at ${server.url}/`];
  if (others.length > 0) {
    lines.push(
      `Other devices use ${others.join(" or ")}`,
      "On this machine keep to the first address: the browser keeps your lists and rooms under it.",
    );
  }
  if (server.services.storage !== "temporary") lines.push(`Its data is kept in ${dataFile}`);
  console.log(lines.join("\n"));
  return server;
}
