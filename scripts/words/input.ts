import { Buffer } from "node:buffer";
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { errorCode, withFile } from "../files.ts";

const MEGABYTE = 1024 * 1024;
const STANDARD_INPUT = 0;

/** The bytes of a user's file, or of standard input for `-`. Over `megabytes` gets `advice`. */
export function readBytes(path: string, megabytes: number, advice: string): Uint8Array {
  function checkSize(bytes: number): void {
    if (bytes <= megabytes * MEGABYTE) return;
    const what = path === "-" ? "Standard input" : path;
    throw new Error(`${what} is larger than the limit of ${megabytes} MB. ${advice}`);
  }
  return withFile("read", path, (full) => {
    const file = path === "-" ? STANDARD_INPUT : openSync(full, "r");
    try {
      // A pipe's size is not known, so it is checked again as more arrives.
      checkSize(fstatSync(file).size);
      const buffer = new Uint8Array(MEGABYTE);
      const chunks: Uint8Array[] = [];
      for (let total = 0, read; (read = readWhenReady(file, buffer)) > 0;) {
        checkSize(total += read);
        chunks.push(buffer.slice(0, read));
      }
      return Buffer.concat(chunks);
    } finally {
      if (file !== STANDARD_INPUT) closeSync(file);
    }
  });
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
