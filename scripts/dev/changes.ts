import { existsSync } from "node:fs";
import { basename } from "node:path";
import { isTest } from "../check/imports.ts";

/** An editor saves in several steps; wait for them to end. */
const SETTLE_MS = 50;

/** The names that editors give to their locks and backups. */
const EDITORS_OWN = /^[.#]|~$/;

/** Calls `refresh` with the files that change under `folders`, never twice at once. */
export async function onChanges(
  folders: readonly string[],
  refresh: (paths: readonly string[]) => Promise<void>,
  first: () => Promise<void>,
): Promise<void> {
  let events: Deno.FsEvent[] = [];
  using watcher = Deno.watchFs([...folders]);
  let queue = first();
  for await (const event of watcher) {
    if (event.kind === "access" || events.push(event) > 1) continue;
    queue = queue.then(async () => {
      await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
      const paths = changedFiles(events);
      events = [];
      if (paths.length > 0) await refresh(paths);
    });
  }
}

/** The files that `events` tell of, without tests and what an editor writes as it saves. */
export function changedFiles(events: readonly Deno.FsEvent[]): string[] {
  const created = events.filter(({ kind }) => kind === "create").flatMap(({ paths }) => paths);
  const cameAndWent = new Set(created.filter((path) => !existsSync(path)));
  return [...new Set(events.flatMap(({ paths }) => paths))]
    .filter((path) => !cameAndWent.has(path) && !EDITORS_OWN.test(basename(path)) && !isTest(path));
}
