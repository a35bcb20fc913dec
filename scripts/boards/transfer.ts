import { createReadStream, createWriteStream, existsSync, statSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import {
  type BoardRecord,
  makeArchive,
  MAX_LINE_LENGTH,
  parseArchive,
  RECORDS_PER_BATCH,
} from "../../game/formats/api/archive.ts";
import type { Site } from "./site.ts";

/** Writes every record to `file`, which is replaced only once the export is whole. */
export async function exportBoards(site: Site, file: string): Promise<number> {
  let count = 0;
  async function* records(): AsyncGenerator<BoardRecord> {
    for (let after: string | undefined = ""; after !== undefined;) {
      const batch: BoardRecord[] = await site.records(after, RECORDS_PER_BATCH);
      count += batch.length;
      yield* batch;
      after = batch.at(-1)?.id;
    }
  }
  async function* lines(): AsyncGenerator<string> {
    for await (const line of makeArchive(records())) yield `${line}\n`;
  }

  const partial = `${file}.partial`;
  try {
    await pipeline(lines, createWriteStream(partial));
    await rename(partial, file);
  } finally {
    await rm(partial, { force: true });
  }
  return count;
}

/** Adds the records of `file`. It is read through first, so that a faulty one changes nothing. */
export async function importBoards(
  site: Site,
  file: string,
): Promise<{ count: number; changes: number }> {
  if (!existsSync(file)) throw new Error(`There is no file at ${file}`);
  if (!statSync(file).isFile()) throw new Error(`${file} is not a file, and cannot be read twice`);
  const records = (): AsyncGenerator<BoardRecord> => parseArchive(linesOf(file));
  let count = 0;
  for await (const _ of records()) count++;

  let changes = 0;
  const batch: BoardRecord[] = [];
  for await (const record of records()) {
    if (batch.push(record) === RECORDS_PER_BATCH) changes += await site.merge(batch.splice(0));
  }
  return { count, changes: changes + await site.merge(batch) };
}

/** The lines of `file`. Reading stops in one that is too long, which `parseArchive` then refuses. */
async function* linesOf(file: string): AsyncGenerator<string> {
  let rest = "";
  for await (const text of createReadStream(file, "utf8")) {
    // A CR at the very end may be half of a CRLF, so it waits for the next piece.
    const lines = `${rest}${text}`.split(/\r\n|\n|\r(?!$)/);
    rest = lines.pop() ?? "";
    yield* lines;
    if (rest.length > MAX_LINE_LENGTH) break;
  }
  if (rest) yield rest;
}
