/** Between a site and a file: a backup of everything, or an export of the boards. */
import { createReadStream, createWriteStream, existsSync, statSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import {
  type Archive,
  type ArchiveRecord,
  BACKUP,
  makeArchive,
  parseArchive,
  RECORDS_PER_BATCH,
} from "../../game/formats/api/archive.ts";
import { withFile } from "../files.ts";
import { userPath } from "../paths.ts";
import type { Site } from "./site.ts";

const SQLITE_HEADER = "SQLite format 3";

/** How many records a file has, and how many rooms, duels and entries they make up. */
export type Contents = Record<"records" | "rooms" | "duels" | "entries", number>;

/** The file is replaced only once the new one is whole. Only its owner may read it. */
export async function writeArchive(site: Site, archive: Archive, name: string): Promise<Contents> {
  withFile("write", name, checkTarget);
  const file = userPath(name);
  const contents = { records: 0, rooms: 0, duels: 0, entries: 0 };
  async function* records(): AsyncGenerator<ArchiveRecord> {
    for (const route of archive === BACKUP ? ["admin/keys", "admin/records"] : ["admin/records"]) {
      for await (const record of site.records<ArchiveRecord>(route)) {
        count(contents, record);
        yield record;
      }
    }
  }
  async function* lines(): AsyncGenerator<string> {
    for await (const line of makeArchive(records(), archive)) yield `${line}\n`;
  }

  const partial = `${file}.${crypto.randomUUID()}.partial`;
  withFile("write", name, () => Deno.writeTextFileSync(partial, "", { mode: 0o600 }));
  try {
    await pipeline(lines, createWriteStream(partial, { flush: true }));
    await rename(partial, file);
  } finally {
    await rm(partial, { force: true });
  }
  return contents;
}

/** Throws if writing to `path` would overwrite a database, such as the store itself. */
function checkTarget(path: string): void {
  if (!existsSync(path)) return;
  if (!Deno.statSync(path).isFile) throw new Error(`Cannot write ${path}: it is not a file.`);
  using file = Deno.openSync(path);
  const start = new Uint8Array(SQLITE_HEADER.length);
  file.readSync(start);
  if (new TextDecoder().decode(start) !== SQLITE_HEADER && !/-(wal|shm)$/.test(path)) return;
  throw new Error(`${path} is a database, which this would overwrite. Name another file.`);
}

/** Adds a file's records. It is read through first, so that a faulty one changes nothing. */
export async function mergeArchive(
  site: Site,
  archive: Archive,
  name: string,
): Promise<Contents & { changes: number }> {
  const file = userPath(name);
  if (!existsSync(file)) throw new Error(`There is no file at ${file}`);
  if (!statSync(file).isFile()) throw new Error(`${file} is not a file, and cannot be read twice`);
  const records = () => parseArchive(linesOf(file, archive.maxLineLength), archive);
  const contents = { records: 0, rooms: 0, duels: 0, entries: 0, changes: 0 };
  for await (const record of records()) count(contents, record);

  const batch: ArchiveRecord[] = [];
  async function send(): Promise<void> {
    const body = { records: batch.splice(0) };
    const { changes } = await site.call<{ changes: number }>("POST", "admin/records", body);
    contents.changes += changes;
  }
  for await (const record of records()) if (batch.push(record) === RECORDS_PER_BATCH) await send();
  await send();
  return contents;
}

function count(contents: Contents, record: ArchiveRecord): void {
  contents.records++;
  if ("id" in record) return void (record.removed || contents.entries++);
  const [key] = record.keys[0] ?? [];
  if (key?.join() !== record.unless[0]?.join()) return;
  if (key?.[0] === "room") contents.rooms++;
  if (key?.[0] === "duel") contents.duels++;
}

/** The lines of `file`. Reading stops in one that is too long, which `parseArchive` then refuses. */
async function* linesOf(file: string, maxLength: number): AsyncGenerator<string> {
  let rest = "";
  for await (const text of createReadStream(file, "utf8")) {
    // A CR at the very end may be half of a CRLF, so it waits for the next piece.
    const lines = `${rest}${text}`.split(/\r\n|\n|\r(?!$)/);
    rest = lines.pop() ?? "";
    yield* lines;
    if (rest.length > maxLength) break;
  }
  if (rest) yield rest;
}
