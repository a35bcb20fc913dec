import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { userPath } from "./paths.ts";

/** Files by their path under a folder. */
export type Files = Record<string, Uint8Array | string>;

const FILE_FAULTS = new Map<unknown, string>([
  ["ENOENT", "there is no such file or folder"],
  ["ENOTDIR", "there is no such folder"],
  ["EROFS", "the disk is read-only"],
  ["EISDIR", "it is a folder"],
  ["EACCES", "permission is denied"],
  ["EPERM", "permission is denied"],
]);

/** The system's code for a failure, such as "ENOENT". Node and Deno both give it. */
export function errorCode(error: unknown): unknown {
  return error instanceof Error && "code" in error ? error.code : undefined;
}

/** Every file under `folder`, sorted, as a relative path with forward slashes. */
export function listFiles(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path), { throwIfNoEntry: false })?.isFile())
    .map((path) => path.replaceAll(sep, "/"))
    .sort();
}

/** A file that is missing is empty. */
export function readText(path: string): string {
  return existsSync(path) ? Deno.readTextFileSync(path) : "";
}

export function readFiles(folder: string): Record<string, Uint8Array> {
  return Object.fromEntries(
    listFiles(folder).map((path) => [path, Deno.readFileSync(join(folder, path))]),
  );
}

/** The same files, in `folder`. */
export function under(folder: string, files: Files): Files {
  return Object.fromEntries(Object.entries(files).map(([path, bytes]) => [folder + path, bytes]));
}

export function toBytes(content: Uint8Array | string): Uint8Array {
  return typeof content === "string" ? new TextEncoder().encode(content) : content;
}

/** Whether the file is there, with just this content. */
export function holds(path: string, content: Uint8Array | string): boolean {
  return existsSync(path) && readFileSync(path).equals(toBytes(content));
}

export function writeFiles(folder: string, files: Files): void {
  for (const [path, content] of Object.entries(files)) {
    const target = join(folder, path);
    Deno.mkdirSync(dirname(target), { recursive: true });
    Deno.writeFileSync(target, toBytes(content));
  }
}

/** Does something to a user's file, and words the usual failures plainly. */
export function withFile<T>(verb: "read" | "write", path: string, use: (full: string) => T): T {
  try {
    return use(userPath(path));
  } catch (cause) {
    const fault = FILE_FAULTS.get(errorCode(cause));
    throw fault ? new Error(`Cannot ${verb} ${path}: ${fault}.`, { cause }) : cause;
  }
}
