/** Looks a KV file over before Deno opens it, because Deno panics on a damaged one. */
import { existsSync, mkdirSync, statSync } from "node:fs";
import { dirname } from "node:path";

export class DamagedFileError extends Error {
  override name = "DamagedFileError";

  constructor(path: string, why: string) {
    super(
      `${path} cannot be opened as a KV file: ${why}. It has not been changed. Choose another ` +
        "with --data, or move it aside and `restore` a backup.",
    );
  }
}

/** Throws a `DamagedFileError` unless `path` is a sound SQLite file or can become one. */
export async function checkDataFile(path: string): Promise<void> {
  if (!existsSync(path)) return void mkdirSync(dirname(path), { recursive: true });
  if (!statSync(path).isFile()) throw new DamagedFileError(path, "it is not a file");
  // Only a server with a file needs it, and Deploy has none.
  const { DatabaseSync } = await import("node:sqlite");
  const file = new DatabaseSync(path, { readOnly: true });
  try {
    const verdict = file.prepare("PRAGMA quick_check(1)").get()?.quick_check;
    if (verdict !== "ok") throw new DamagedFileError(path, "it is damaged");
  } catch (error) {
    throw isDamage(error)
      ? new DamagedFileError(path, "it is damaged, or is not a database")
      : error;
  } finally {
    file.close();
  }
}

/** Whether SQLite has found that the file is damaged, or never was a database. */
export function isDamage(error: unknown): boolean {
  return error instanceof Error && /malformed|not a database/.test(error.message);
}
