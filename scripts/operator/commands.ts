/** The operator's commands. Each works on a store, even while a server uses it, or on a site. */
import * as v from "valibot";
import { BACKUP, BOARDS_EXPORT, ENTRY_ID } from "../../game/formats/api/archive.ts";
import { BOARD_CHOICE, chosenBoard } from "../../game/formats/api/board_choice.ts";
import { utcDate } from "../../game/formats/api/calendar.ts";
import type { BoardEntry, BoardPage } from "../../game/formats/api/scores.ts";
import { validate } from "../../game/server/http/requests.ts";
import type { RoomSummary } from "../../game/server/operator/routes.ts";
import type { Site } from "./site.ts";
import { type Contents, mergeArchive, writeArchive } from "./transfer.ts";

export interface Command {
  readonly argument?: string;
  readonly help: string;
  /** Whether it makes the KV file, if there is none. */
  readonly creates?: true;
  /** Whether a site answers it without the operator's token. */
  readonly isPublic?: true;
  run(site: Site, argument: string, flags: Readonly<Record<string, unknown>>): Promise<string>;
}

/** The flags that choose a board. */
export const BOARD_FLAGS = ["game", "difficulty", "period", "date", "language", "rules-version"];

export const COMMANDS: Readonly<Record<string, Command>> = {
  "backup": {
    argument: "FILE",
    help: "write all rooms, classes, duels and boards to a file",
    async run(site, file) {
      return `Backed up to ${file}. ${contentsText(await writeArchive(site, BACKUP, file))}`;
    },
  },
  "restore": {
    argument: "FILE",
    help: "add what a backup has and the store lacks",
    creates: true,
    async run(site, file) {
      const contents = await mergeArchive(site, BACKUP, file);
      const { records, changes } = contents;
      return `Read ${file}. ${contentsText(contents)}\n` +
        `Records restored: ${changes}. There already, or expired: ${records - changes}`;
    },
  },
  "rooms list": {
    help: "show every room and class",
    async run(site) {
      const rooms = await Array.fromAsync(site.records<RoomSummary>("admin/rooms"));
      const rows = rooms.sort((a, b) => b.usedAt - a.usedAt).map(roomRow);
      return rows.length > 0 ? [ROOM_HEADING, ...rows].join("\n") : "There are no rooms.";
    },
  },
  "rooms delete": {
    argument: "CODE",
    help: "erase a room, with its players and results",
    async run(site, code) {
      const { removed } = await site.call<{ removed: RoomSummary }>("DELETE", roomPath(code));
      return `Deleted ${removed.code}, “${removed.name}”`;
    },
  },
  "rooms link": {
    argument: "CODE",
    help: "make a link that opens a room as its host, once",
    async run(site, code) {
      type Answer = { room: RoomSummary; pass: string };
      const { room, pass } = await site.call<Answer>("POST", `${roomPath(code)}/pass`);
      return `This link opens “${room.name}” as its host, once. It replaces any spare key.\n` +
        "If its host knows the site by another address, put that before the #.\n" +
        `${site.url}#room=${room.code}&host=${pass}`;
    },
  },
  "boards list": {
    help: "show a board's first 100 entries, with their ids",
    isPublic: true,
    async run(site, _, flags) {
      const choice = validate(BOARD_CHOICE, { ...flags, rulesVersion: flags["rules-version"] });
      const board = { rulesVersion: 1, ...chosenBoard(choice, Date.now()), limit: 100 };
      const query = new URLSearchParams(
        Object.entries(board).flatMap(([name, value]) => value ? [[name, String(value)]] : []),
      );
      const { entries } = await site.call<BoardPage>("GET", `scores?${query}`);
      const rows = entries.map((entry, index) => `${String(index + 1).padStart(3)}  ${row(entry)}`);
      return rows.join("\n") || "This board is empty.";
    },
  },
  "boards remove": {
    argument: "ID",
    help: "take an entry off every board; its run cannot be entered again",
    async run(site, id) {
      const entry = v.is(ENTRY_ID, id) &&
        (await site.call<{ removed: BoardEntry | null }>("DELETE", `admin/records/${id}`)).removed;
      if (!entry) throw new Error(`There is no entry with the id ${id}. \`list\` shows the ids.`);
      return `Removed ${row(entry)}`;
    },
  },
  "boards export": {
    argument: "FILE",
    help: "write every entry, with its replay",
    async run(site, file) {
      const { records } = await writeArchive(site, BOARDS_EXPORT, file);
      return `Records exported: ${records}`;
    },
  },
  "boards import": {
    argument: "FILE",
    help: "add the entries of an export; those there already stay as they are",
    creates: true,
    async run(site, file) {
      const { records, changes } = await mergeArchive(site, BOARDS_EXPORT, file);
      return `Records imported: ${changes}. There already: ${records - changes}`;
    },
  },
};

const ROOM_HEADING = "Code      Use    Players  Made        Last used   Expires     Name";

function roomRow({ code, use, players, createdAt, usedAt, expiresAt, name }: RoomSummary): string {
  const dates = [createdAt, usedAt, expiresAt].map(utcDate);
  return [code.padEnd(8), use.padEnd(5), String(players).padStart(7), ...dates, name].join("  ");
}

function roomPath(code: string): string {
  return `admin/rooms/${encodeURIComponent(code)}`;
}

function row({ id, score, name }: BoardEntry): string {
  return `${id}  ${String(score).padStart(6)}  ${name}`;
}

function contentsText({ rooms, duels, entries }: Contents): string {
  return `Rooms and classes: ${rooms}. Duels: ${duels}. Board entries: ${entries}.`;
}
