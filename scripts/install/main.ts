import { existsSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { buildSite } from "../build/site.ts";
import { deno } from "../deno.ts";
import { writeFiles } from "../files.ts";
import { SERVER_FILE, serverFiles } from "../pack/contents.ts";
import { dataFolder } from "../pack/data_folder.ts";
import { SERVER_FLAGS } from "../pack/flags.ts";
import { userPath } from "../paths.ts";
import { parseFlags, runMain } from "../run_main.ts";

const COMMAND = "letter-rain";

const HELP = `Usage: deno task install [--root FOLDER] [--remove]

Builds the game, copies it to your data folder, and gives you a \`${COMMAND}\` command that serves it.
The command does not need this checkout. Run this again to update it; the boards are kept.
(Plain \`deno install\` is another thing: it fetches this project's packages.)

  --root FOLDER   put the command in FOLDER/bin (default: DENO_INSTALL_ROOT, or else ~/.deno)
  --remove        remove the command and the game, but not the boards
  --help          show this text`;

/** Deno writes the command in the form that each system needs, and says if it is not on PATH. */
async function manageCommand(args: readonly string[]): Promise<boolean> {
  // Run in the checkout, Deno would tie the command to this project's packages.
  return (await deno(args, { cwd: dataFolder() }).spawn().status).success;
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
  if (!await manageCommand(["install", ...options, ...SERVER_FLAGS, join(app, SERVER_FILE)])) {
    throw new Error("The command could not be written. Choose another folder with --root.");
  }
  console.log(`Run \`${COMMAND}\` to play. The game and its boards are in ${dataFolder()}`);
}

/** Either part may be there without the other, after an install or a removal that failed. */
async function remove(app: string, root: readonly string[]): Promise<void> {
  const hadGame = existsSync(app);
  for (const folder of [app, `${app}.new`]) rmSync(folder, { recursive: true, force: true });
  const hadCommand = existsSync(dataFolder()) &&
    await manageCommand(["uninstall", "--global", ...root, COMMAND]);
  if (!hadGame && !hadCommand) throw new Error(`Letter Rain is not installed: there is no ${app}`);
  if (!hadCommand) console.log("If the command is in another folder, run this again with --root.");
  console.log(`Removed. Any boards are still in ${dataFolder()}`);
}

await runMain(async (args) => {
  const { values } = parseFlags(HELP, {
    args,
    options: { root: { type: "string" }, remove: { type: "boolean" } },
  });
  const chosen = values.root ?? Deno.env.get("DENO_INSTALL_ROOT");
  const root = chosen ? ["--root", userPath(chosen)] : [];
  await (values.remove ? remove : install)(join(dataFolder(), "app"), root);
});
