/** What goes into each zip. Both are made from `dist/` as it stands. */
import { zipSync } from "fflate";
import { bundleScript } from "../build/bundle.ts";
import { readNotices } from "../build/site.ts";
import { type Files, readFiles, toBytes, under } from "../files.ts";
import { COMMANDS } from "../operator/commands.ts";
import { DIST_DIR, fromRoot } from "../paths.ts";
import { SERVER_FLAGS } from "./flags.ts";

export const SERVER_FILE = "server.js";

const README = `Letter Rain

This folder needs Deno 2.5 or later (https://deno.com), and no network. In it, run

  deno task start

and open the address that it prints. Add --host to let other devices on your network play, or
--help for the other options and commands. Rooms and boards are kept in your data folder, so they
stay when this folder is replaced by a newer one. \`deno task backup FILE\` copies them.

For a site with HTTPS, hosting/ has a systemd unit, a proxy's configuration and a container file.

NOTICES.txt has the licences of the words, the music and the libraries.
`;

export function builtFiles(leftOut: RegExp): Files {
  const kept = Object.entries(readFiles(DIST_DIR)).filter(([path]) => !leftOut.test(path));
  return Object.fromEntries(kept);
}

/** The server as one file with no imports to fetch. It serves the `dist/` beside it. */
export function serverScript(): Promise<string> {
  return bundleScript("scripts/pack/server.ts", {
    target: "esnext",
    external: ["node:*"],
    minify: false,
  });
}

export function notices(): Files {
  return { "NOTICES.txt": readNotices() };
}

/** For a static host, which compresses for itself. itch.io wants index.html at the top. */
export function staticFiles(): Files {
  return { ...builtFiles(/\.(br|gz|map)$/), ...notices() };
}

/** The server, and all that it serves. */
export async function serverFiles(): Promise<Files> {
  const start = ["deno run", ...SERVER_FLAGS, SERVER_FILE].join(" ");
  const commands = Object.keys(COMMANDS).map((name) => name.split(" ")[0]);
  const tasks = Object.fromEntries(commands.map((name) => [name, `${start} ${name}`]));
  const config = { unstable: ["kv"], tasks: { start, ...tasks } };
  return {
    [SERVER_FILE]: await serverScript(),
    "deno.json": `${JSON.stringify(config, null, 2)}\n`,
    "README.txt": README,
    "LICENSE": Deno.readFileSync(fromRoot("LICENSE")),
    ...notices(),
    ...under("hosting/", readFiles(fromRoot("hosting"))),
    ...under("dist/", builtFiles(/\.map$/)),
  };
}

export function zip(files: Files, folder = ""): Uint8Array {
  const isCompressed = (path: string) => /\.(br|gz|mp3|png|jpg|woff2)$/.test(path);
  return zipSync(Object.fromEntries(
    Object.entries(files).map(([path, content]) => [
      folder + path,
      [toBytes(content), { level: isCompressed(path) ? 0 : 9 }],
    ]),
  ));
}
