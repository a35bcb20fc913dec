/** The `letter-rain` command of the npm package. It runs `words` in Node, and the server in Deno. */
import { execFileSync, execSync, spawn } from "node:child_process";
import { constants } from "node:os";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { SERVER_FLAGS } from "../flags.ts";

/** The Deno that package.json builds with. The bundler fills it in. */
declare const PINNED_DENO: string;

const OLDEST_DENO = "2.5";

function hasUsableDeno(): boolean {
  try {
    const text = execFileSync("deno", ["--version"], { encoding: "utf8", stdio: "pipe" });
    const [version = ""] = /[\d.]+/.exec(text) ?? [];
    return version.localeCompare(OLDEST_DENO, "en", { numeric: true }) >= 0;
  } catch {
    return false;
  }
}

/** Only its path comes through npx, so that arguments and signals pass through no shell. */
function fetchDeno(): string {
  try {
    return execSync(`npx --yes --package ${PINNED_DENO} deno eval --print "Deno.execPath()"`, {
      encoding: "utf8",
      stdio: ["ignore", "pipe", "inherit"],
    }).trim();
  } catch {
    console.error(
      `Letter Rain needs Deno ${OLDEST_DENO} or later. None is installed, and npx could not ` +
        "fetch one. Check the network, or install it from https://deno.com.",
    );
    process.exit(2);
  }
}

function serve(args: readonly string[]): void {
  const server = fileURLToPath(new URL("server.js", import.meta.url));
  const deno = hasUsableDeno() ? "deno" : fetchDeno();
  const child = spawn(deno, ["run", "--no-config", ...SERVER_FLAGS, server, ...args], {
    stdio: "inherit",
    env: { ...process.env, DENO_NO_PACKAGE_JSON: "1" },
  });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => child.kill(signal));
  }
  child.on("exit", (code, signal) => process.exit(signal ? 128 + constants.signals[signal] : code));
}

// A user's paths are taken from INIT_CWD, which an npm script may have left pointing elsewhere.
process.env.INIT_CWD = process.cwd();
if (process.argv[2] === "words") {
  process.argv.splice(2, 1);
  await import(new URL("words.js", import.meta.url).href);
} else {
  serve(process.argv.slice(2));
}
