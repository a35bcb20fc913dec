import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT: string = fileURLToPath(new URL("..", import.meta.url));

/** What the build steps have made; `dist/` is put together from it. */
export const BUILD_DIR: string = join(ROOT, ".build");
export const DIST_DIR: string = join(ROOT, "dist");

export function fromRoot(...parts: readonly string[]): string {
  return join(ROOT, ...parts);
}
