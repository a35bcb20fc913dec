import { existsSync } from "node:fs";
import { dirname } from "node:path";
import * as v from "valibot";
import { ENTRY_ID } from "../../game/formats/api/archive.ts";
import { BOARD_CHOICE, chosenBoard } from "../../game/formats/api/board_choice.ts";
import type { BoardEntry } from "../../game/formats/api/scores.ts";
import {
  ADMIN_TOKEN_VARIABLE,
  adminTokenFromEnvironment,
} from "../../game/server/boards/admin_routes.ts";
import { validate } from "../../game/server/http/requests.ts";
import { withFile } from "../files.ts";
import { userPath } from "../paths.ts";
import { parseFlags, runMain } from "../run_main.ts";
import { dataFileAt, DEFAULT_DATA_FILE } from "../serving.ts";
import { printable } from "../terminal.ts";
import { openFile, openUrl, type Site } from "./site.ts";
import { exportBoards, importBoards } from "./transfer.ts";

const HELP = `Usage: deno task boards COMMAND [--data FILE | --url URL]

  list          show a board's first 100 entries, with their ids. Choose the board with
                --game NAME, --difficulty NAME, --period all|week|daily, --date YYYY-MM-DD,
                --language CODE and --rules-version N
  remove ID     take an entry off every board; its run cannot be entered again
  export FILE   write every entry, with its replay
  import FILE   add the entries of an export; those there already stay as they are

  --data FILE   the KV file (default .data/letter-rain.sqlite3); a server may be using it
  --url URL     a running site instead; set ${ADMIN_TOKEN_VARIABLE} as it is set there
  --help        show this text`;

const SQLITE_HEADER = "SQLite format 3";

type Options = Readonly<Record<string, unknown>>;
type Command = (site: Site, argument: string, options: Options) => Promise<string>;

const COMMANDS: Readonly<Record<string, Command>> = {
  async list(site, _, options) {
    const board = chosenBoard(
      validate(BOARD_CHOICE, { ...options, rulesVersion: options["rules-version"] }),
      Date.now(),
    );
    const entries = await site.leaders(board, 100);
    const rows = entries.map((entry, index) => `${String(index + 1).padStart(3)}  ${row(entry)}`);
    return rows.join("\n") || "This board is empty.";
  },
  async remove(site, id) {
    const entry = v.is(ENTRY_ID, id) && await site.remove(id);
    if (!entry) throw new Error(`There is no entry with the id ${id}. \`list\` shows the ids.`);
    return `Removed ${row(entry)}`;
  },
  async export(site, file) {
    withFile("write", file, checkExportTarget);
    return `Records exported: ${await exportBoards(site, userPath(file))}`;
  },
  async import(site, file) {
    const { count, changes } = await importBoards(site, userPath(file));
    return `Records imported: ${changes}. There already: ${count - changes}`;
  },
};

/** An export replaces its file, so a slip must not name the boards' own. */
function checkExportTarget(path: string): void {
  if (!existsSync(path)) return void Deno.statSync(dirname(path));
  if (!Deno.statSync(path).isFile) throw new Error(`Cannot export to ${path}: it is not a file.`);
  using file = Deno.openSync(path);
  const start = new Uint8Array(SQLITE_HEADER.length);
  file.readSync(start);
  if (new TextDecoder().decode(start) !== SQLITE_HEADER) return;
  throw new Error(`${path} is a database, which an export would overwrite. Name another file.`);
}

function row({ id, score, name }: BoardEntry): string {
  return `${id}  ${String(score).padStart(6)}  ${name}`;
}

async function main(args: string[]): Promise<void> {
  const text = { type: "string" } as const;
  const { values, positionals: [name = "", ...rest] } = parseFlags(HELP, {
    args,
    allowPositionals: true,
    options: {
      ...{ data: text, url: text, game: text, difficulty: text, period: text, date: text },
      ...{ language: text, "rules-version": text },
    },
  });
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!command || rest.length !== (name === "list" ? 0 : 1)) throw new Error(HELP);
  if (values.url && values.data) throw new Error("Give --data or --url, not both.");

  const token = adminTokenFromEnvironment();
  if (values.url && !token && name !== "list") {
    throw new Error(`Set ${ADMIN_TOKEN_VARIABLE} to the token that the site was given.`);
  }
  const site = values.url === undefined
    ? await openFile(dataFileAt(values.data ?? DEFAULT_DATA_FILE), { create: name === "import" })
    : openUrl(values.url, token);
  try {
    // A site's answers are not ours to trust with the terminal.
    console.log(printable(await command(site, rest[0] ?? "", values)));
  } finally {
    site.close();
  }
}

await runMain(main);
