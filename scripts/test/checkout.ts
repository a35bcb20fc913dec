import { cpSync } from "node:fs";
import { relative } from "node:path";
import { ROOT } from "../paths.ts";

const NOT_COMMITTED = [
  ".git",
  ".build",
  ".data",
  "coverage",
  "dist",
  "lib",
  "node_modules",
  "release",
];

/** Copies the project as a fresh clone would have it, and the uncommitted folders in `also`. */
export function copyCheckout(folder: string, also: readonly string[] = []): void {
  const left = NOT_COMMITTED.filter((name) => !also.includes(name));
  cpSync(ROOT, folder, { recursive: true, filter: (path) => !left.includes(relative(ROOT, path)) });
}
