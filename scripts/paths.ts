import { join, relative, resolve } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";

export const ROOT: string = fileURLToPath(new URL("..", import.meta.url));

/** What the build steps have made; `dist/` is put together from it. */
export const BUILD_DIR: string = join(ROOT, ".build");
export const DIST_DIR: string = join(ROOT, "dist");

export function fromRoot(...parts: readonly string[]): string {
  return join(ROOT, ...parts);
}

/** The inverse of `fromRoot`, with forward slashes on every system. */
export function toProjectPath(path: string): string {
  return relative(ROOT, path).replaceAll("\\", "/");
}

/** A task runs in the project's root, so a relative path is taken from where the user was. */
export function userPath(path: string): string {
  return resolve(process.env.INIT_CWD ?? ".", path);
}
