/** The limit on what a compressed file may swell to, checked before a library is given it. */
import { strFromU8, unzipSync, Unzlib, zipSync } from "fflate";
import { DOCUMENT_LIMITS, WordListError } from "../types.ts";

/** Deflate swells a slice at most a thousandfold. */
const SLICE_BYTES = 4096;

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
  unzipSync(zip, { filter: ({ name }) => names.push(name) < 0 });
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
