/** What the readers of Word, Excel and PDF files share: their limits, their refusals, and rows. */
import { strFromU8, unzipSync, Unzlib, zipSync } from "fflate";
import { bare } from "../entry.ts";
import { DOCUMENT_LIMITS, WordListError } from "../types.ts";

/** Deflate swells a slice at most a thousandfold. */
const SLICE_BYTES = 4096;
/** As many words as a line of a cell may have, and be an entry rather than part of a clue. */
const MAX_ENTRY_WORDS = 2;

/** A library's own message would mean nothing to a teacher. */
export function refuseDamaged(error: unknown): never {
  if (error instanceof WordListError) throw error;
  throw new WordListError(
    "damaged",
    "This file is damaged. If another program opens it, copy its words and paste them.",
  );
}

export function refuseScan(): never {
  const message = "This file is a scan: it holds pictures, and no text. Type its words in.";
  throw new WordListError("scan", message);
}

/** A function that adds up sizes, and throws once they pass the limit. */
function budget(): (bytes: number) => void {
  let left = DOCUMENT_LIMITS.megabytes * 2 ** 20;
  return (bytes) => {
    if ((left -= bytes) >= 0) return;
    throw new WordListError(
      "too-large-unpacked",
      `This file unpacks to more than the limit of ${DOCUMENT_LIMITS.megabytes} MB. ` +
        "Copy the list into a file of its own.",
    );
  };
}

export function namesIn(zip: Uint8Array): string[] {
  const names: string[] = [];
  try {
    unzipSync(zip, { filter: ({ name }) => names.push(name) < 0 });
  } catch (error) {
    refuseDamaged(error);
  }
  return names;
}

/**
 * A Word or Excel file without its pictures, and no longer compressed. A part that lies about its
 * size is cut off there, so the library never meets more than was counted.
 */
export function unpacked(zip: Uint8Array): Uint8Array<ArrayBuffer> {
  const spend = budget();
  const parts = unzipSync(zip, {
    filter({ name, size, originalSize }) {
      const isText = /\.(?:xml|rels)$/i.test(name);
      if (isText) spend(Math.max(size, originalSize));
      return isText;
    },
  });
  return new Uint8Array(zipSync(parts, { level: 0 }));
}

/** Inflates each stream of a PDF to count it, except pictures, which are never opened. */
export function checkStreams(pdf: Uint8Array): void {
  const spend = budget();
  const text = strFromU8(pdf, true);
  let end = 0;
  for (const { 0: opening, index } of text.matchAll(/>>\s*stream\r?\n/g)) {
    if (index < end) continue;
    const isPicture = /\/Subtype\s*\/Image\b/.test(
      text.slice(end, index).split(" obj").at(-1) ?? "",
    );
    const start = index + opening.length;
    const found = text.indexOf("endstream", start);
    end = found < 0 ? text.length : found;
    if (isPicture) continue;
    const stream = new Unzlib(({ length }) => spend(length));
    try {
      for (let at = start; at < end; at += SLICE_BYTES) {
        stream.push(pdf.subarray(at, Math.min(at + SLICE_BYTES, end)));
      }
    } catch (error) {
      // Any other error is that of a stream which is not deflated.
      if (error instanceof WordListError) throw error;
    }
  }
}

/**
 * A table's row as a line with tabs between its cells. If the cells hold lists, an entry on each
 * of their lines, it is a line for each of those.
 */
export function rowText(cells: readonly string[]): string {
  const columns = cells.map((cell) =>
    cell.split(/[\r\n]/).map((line) => line.replace(/\s+/g, " ").trim()).filter(Boolean)
  );
  const isEntry = (line: string) => bare(line).split(" ").length <= MAX_ENTRY_WORDS;
  const areLists = columns.some((lines) => lines.length > 1 && lines.slice(1).every(isEntry)) &&
    // Beside one word, the lines of a cell are that word's clue.
    (columns.every((lines) => lines.length !== 1 || /\d/.test(lines.join())) ||
      columns.some(({ length }) => length > 2));
  const rows = areLists
    ? Array.from(
      { length: Math.max(...columns.map(({ length }) => length)) },
      (_, at) => columns.map((lines) => lines[at] ?? ""),
    )
    : [columns.map((lines) => lines.join(" "))];
  // A quote that opens a cell would be taken for that of a CSV file.
  return rows.map((row) => `${row.map((cell) => cell.replace(/^"([^"]*)"/, "“$1”")).join("\t")}\n`)
    .join("");
}
