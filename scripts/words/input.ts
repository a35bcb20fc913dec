import { Buffer } from "node:buffer";
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { errorCode, withFile } from "../files.ts";

export const MEGABYTE = 1024 * 1024;
const STANDARD_INPUT = 0;

/**
 * The bytes of a user's file, or of standard input for `-`. `checkSize` throws to refuse a size: it
 * is asked before a file is read, and again as more arrives, since a pipe's size is not known.
 */
export function readBytes(path: string, checkSize: (bytes: number) => void): Uint8Array {
  if (path === "-") return readAll(STANDARD_INPUT, checkSize);
  return withFile("read", path, (full) => {
    const file = openSync(full, "r");
    try {
      checkSize(fstatSync(file).size);
      return readAll(file, checkSize);
    } finally {
      closeSync(file);
    }
  });
}

function readAll(file: number, checkSize: (bytes: number) => void): Uint8Array {
  const buffer = new Uint8Array(MEGABYTE);
  const chunks: Uint8Array[] = [];
  for (let total = 0, read; (read = readWhenReady(file, buffer)) > 0;) {
    checkSize(total += read);
    chunks.push(buffer.slice(0, read));
  }
  return Buffer.concat(chunks);
}

/** Another Node program that shares a pipe, such as npx, may have set it not to wait. */
function readWhenReady(file: number, buffer: Uint8Array): number {
  while (true) {
    try {
      return readSync(file, buffer);
    } catch (error) {
      if (errorCode(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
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
