import { existsSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { buildSite } from "../build/site.ts";
import { deno } from "../deno.ts";
import { writeFiles } from "../files.ts";
import { SERVER_FILE, serverFiles } from "../pack/contents.ts";
import { dataFolder } from "../pack/data_folder.ts";
import { SERVER_FLAGS } from "../pack/flags.ts";
import { userPath } from "../paths.ts";
import { runMain } from "../run_main.ts";

const COMMAND = "letter-rain";

const HELP = `Usage: deno task install [--root FOLDER] [--remove]

Builds the game, copies it to your data folder, and gives you a \`${COMMAND}\` command that serves it.
The command does not need this checkout. Run this again to update it; the boards are kept.
(Plain \`deno install\` is another thing: it fetches this project's packages.)

  --root FOLDER   put the command in FOLDER/bin (default: DENO_INSTALL_ROOT, or else ~/.deno)
  --remove        remove the command and the game, but not the boards
  --help          show this text`;

/** Deno writes the command in the form that each system needs, and says if it is not on PATH. */
async function manageCommand(args: readonly string[], cwd: string): Promise<void> {
  // Run in the checkout, Deno would tie the command to this project's packages.
  const { success } = await deno(args, { cwd }).spawn().status;
  if (!success) throw new Error(`\`deno ${args[0]}\` failed, for the reason above.`);
}

async function install(app: string, root: readonly string[]): Promise<void> {
  await buildSite();
  // The old copy goes only once the new one is whole.
  const incoming = `${app}.new`;
  rmSync(incoming, { recursive: true, force: true });
  writeFiles(incoming, await serverFiles());
  rmSync(app, { recursive: true, force: true });
  renameSync(incoming, app);
  const options = ["--global", "--force", "--no-config", "--name", COMMAND, ...root];
  await manageCommand(["install", ...options, ...SERVER_FLAGS, join(app, SERVER_FILE)], app);
  console.log(`Run \`${COMMAND}\` to play. The game and its boards are in ${dataFolder()}`);
}

async function remove(app: string, root: readonly string[]): Promise<void> {
  if (!existsSync(app)) throw new Error(`Letter Rain is not installed: there is no ${app}`);
  await manageCommand(["uninstall", "--global", ...root, COMMAND], dataFolder());
  rmSync(app, { recursive: true });
  console.log(`Removed. Any boards are still in ${dataFolder()}`);
}

async function main(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      root: { type: "string" },
      remove: { type: "boolean" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) return console.log(HELP);
  const chosen = values.root ?? Deno.env.get("DENO_INSTALL_ROOT");
  const root = chosen ? ["--root", userPath(chosen)] : [];
  await (values.remove ? remove : install)(join(dataFolder(), "app"), root);
}

await runMain(main);
