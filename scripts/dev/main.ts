/** Builds, serves and watches. The build and the server are child processes, so that a change to
 * their own code takes hold too, and a fault in it cannot end the watching. */
import { deno } from "../deno.ts";
import { fromRoot } from "../paths.ts";
import { runMain } from "../run_main.ts";
import { parseServingArgs, SERVING_HELP } from "../serving.ts";
import { ServerProcess } from "./server_process.ts";

const HELP = `Usage: deno task dev [--port N] [--data FILE] [--host [ADDR]]

Builds what is stale and serves the game. On every change it builds again, and the page reloads.

${SERVING_HELP}`;

const WATCHED = ["game", "wasm", "data", "scripts/build", "scripts/lists", "index.html"];

/** An editor saves in several steps; wait for them to end. */
const SETTLE_MS = 80;

/** Returns the build's error, or "" if there was none. */
async function build(): Promise<string> {
  const child = deno(["task", "--quiet", "build"], { stderr: "piped", env: { NO_COLOR: "1" } })
    .spawn();
  let output = "";
  for await (const text of child.stderr.pipeThrough(new TextDecoderStream())) {
    output += text;
    console.error(text.trimEnd());
  }
  return (await child.status).success ? "" : output;
}

/** Calls `refresh` now and after each change, never twice at once. */
async function watch(refresh: () => Promise<void>): Promise<void> {
  let queue = refresh();
  let isQueued = false;
  for await (const { kind, paths } of Deno.watchFs(WATCHED.map((path) => fromRoot(path)))) {
    if (isQueued || kind === "access" || paths.every((path) => path.endsWith("_test.ts"))) continue;
    isQueued = true;
    queue = queue.then(async () => {
      await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
      isQueued = false;
      await refresh();
    });
  }
}

async function main(args: string[]): Promise<void> {
  const server = new ServerProcess(parseServingArgs(HELP, args));
  await watch(async () => await server.show(await build()));
}

await runMain(main);
