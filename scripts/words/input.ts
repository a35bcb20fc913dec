import { Buffer } from "node:buffer";
import { withFile } from "../files.ts";

export const MEGABYTE = 1024 * 1024;

/**
 * The bytes of a user's file, or of standard input for `-`. `checkSize` throws to refuse a size: it
 * is asked before a file is read, and again as more arrives, since a pipe's size is not known.
 */
export function readBytes(path: string, checkSize: (bytes: number) => void): Uint8Array {
  if (path === "-") return readAll(Deno.stdin, checkSize);
  return withFile("read", path, (full) => {
    using file = Deno.openSync(full);
    checkSize(file.statSync().size);
    return readAll(file, checkSize);
  });
}

function readAll(
  source: Pick<Deno.FsFile, "readSync">,
  checkSize: (bytes: number) => void,
): Uint8Array {
  const buffer = new Uint8Array(MEGABYTE);
  const chunks: Uint8Array[] = [];
  for (let total = 0, read; (read = source.readSync(buffer)) !== null;) {
    checkSize(total += read);
    chunks.push(buffer.slice(0, read));
  }
  return Buffer.concat(chunks);
}

/** A `checkSize` that refuses more than `megabytes` of `what`. */
export function sizeLimit(
  megabytes: number,
  what: string,
  advice: string,
): (bytes: number) => void {
  return (bytes) => {
    if (bytes <= megabytes * MEGABYTE) return;
    throw new Error(`${what} is larger than the limit of ${megabytes} MB. ${advice}`);
  };
}
