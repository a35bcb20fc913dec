/** What `dev`, `start` and the packed server share: their options, and serving until stopped. */
import {
  type RunningServer,
  type ServerOptions,
  startServer,
  stopOnSignals,
} from "../game/server/serve.ts";
import { DIST_DIR, fromRoot, userPath } from "./paths.ts";
import { parseFlags } from "./run_main.ts";

export const DEFAULT_DATA_FILE: string = fromRoot(".data", "letter-rain.sqlite3");

export const SERVING_HELP =
  `  --port N        the port to listen on (default 8000; 0 picks a free one)
  --data FILE     the KV file for boards and duels (default .data/letter-rain.sqlite3),
                  or :memory: to keep nothing
  --host [ADDR]   let other devices on the network play (default: this machine only)
  --help          show this text`;

const EVERY_ADDRESS = "0.0.0.0";

/** Throws on a wrong option. */
export function parseServingArgs(
  help: string,
  args: readonly string[],
  defaultDataFile = (): string => DEFAULT_DATA_FILE,
): ServerOptions {
  const isBareHost = (arg: string, index: number): boolean =>
    arg === "--host" && (args[index + 1]?.startsWith("-") ?? true);
  const { values } = parseFlags(help, {
    args: args.map((arg, index) => isBareHost(arg, index) ? `--host=${EVERY_ADDRESS}` : arg),
    options: {
      port: { type: "string", default: "8000" },
      data: { type: "string" },
      host: { type: "string" },
    },
  });
  if (!/^\d+$/.test(values.port) || Number(values.port) > 65_535) {
    throw new Error(`--port takes a whole number from 0 to 65535, not "${values.port}".`);
  }
  return {
    port: Number(values.port),
    host: values.host,
    dataFile: dataFileAt(values.data ?? defaultDataFile()),
    distDir: DIST_DIR,
  };
}

/** The KV file that a user means by `path`. */
export function dataFileAt(path: string): string {
  return path === ":memory:" ? path : userPath(path);
}

/** Listens, prints the addresses, and on SIGINT or SIGTERM closes and exits. */
export async function serveUntilStopped(options: ServerOptions): Promise<RunningServer> {
  const server = await startServer(options);
  stopOnSignals(server);
  console.log(`Letter Rain is at ${server.url}/`);
  if (options.host === EVERY_ADDRESS || options.host === "::") {
    const { port } = new URL(server.url);
    for (const address of networkAddresses()) {
      console.log(`On your network:  http://${address}:${port}/`);
    }
  }
  return server;
}

function networkAddresses(): string[] {
  return Deno.networkInterfaces()
    .filter(({ family, address }) => family === "IPv4" && !address.startsWith("127."))
    .map(({ address }) => address);
}
