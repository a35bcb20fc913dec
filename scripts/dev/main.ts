/**
 * Builds, serves and watches. The build and the server are child processes, so that a change to
 * their own code takes hold too, and a fault in it cannot end the watching.
 */
import process from "node:process";
import { bundleEveryStyle } from "../build/bundle.ts";
import { sourcesIn } from "../check/imports.ts";
import { deno } from "../deno.ts";
import { fromRoot } from "../paths.ts";
import { runMain } from "../run_main.ts";
import { OPTIONS_HELP, parseCommandLine } from "../serving.ts";
import { onChanges } from "./changes.ts";
import { ServerProcess } from "./server_process.ts";

const HELP = `Usage: deno task dev [OPTIONS]

Builds what is stale and serves the game. A changed style shows in the page as it is. On any other
change it builds again, and the page reloads. Errors of the build and of types show in the page too.

${OPTIONS_HELP}`;

const WATCHED = ["game", "wasm", "data", "scripts/build", "scripts/lists", "index.html"];

/** Runs Deno and passes on what it says. Returns that if it failed, or else "". */
async function errorOf(args: readonly string[], signal: AbortSignal): Promise<string> {
  const child = deno(args, { stderr: "piped", env: { NO_COLOR: "1" }, signal }).spawn();
  let output = "";
  for await (const text of child.stderr.pipeThrough(new TextDecoderStream())) {
    output += text;
    console.error(text.trimEnd());
  }
  return (await child.status).success ? "" : output;
}

await runMain(async (args) => {
  const server = new ServerProcess(parseCommandLine(HELP, args).options);
  let isBuilt = false;
  /** Ends the build that is running, or the type check that follows it. */
  let work = new AbortController();
  // Unlike Ctrl+C, this signal reaches no child.
  process.on("SIGTERM", () => {
    work.abort();
    Deno.exit(143);
  });

  async function rebuild(): Promise<void> {
    work.abort();
    work = new AbortController();
    const error = await errorOf(["task", "--quiet", "build"], work.signal);
    isBuilt = !error;
    if (isBuilt) await server.stop();
    await server.tell({ error, styleError: "" });
    // It takes longer than the build, so neither the page nor the next change waits for it.
    if (isBuilt) void checkTypes(work.signal);
  }

  async function checkTypes(signal: AbortSignal): Promise<void> {
    const error = await errorOf(["check", "--quiet", ...sourcesIn("game", "wasm")], signal);
    if (signal.aborted) return;
    if (error) await server.tell({ error });
    else console.error("No type errors");
  }

  async function restyle(): Promise<void> {
    try {
      await server.tell({ styles: await bundleEveryStyle(), styleError: "" });
    } catch (error) {
      console.error(`${error}`);
      await server.tell({ styleError: `${error}` });
    }
  }

  await onChanges(
    WATCHED.map((path) => fromRoot(path)),
    (paths) => isBuilt && paths.every((path) => path.endsWith(".css")) ? restyle() : rebuild(),
    rebuild,
  );
});
