/**
 * Erases what has been deleted from a KV file. SQLite only marks the space as free, so names would
 * stay in the file's bytes and in its log.
 */
import { setTimeout as sleep } from "node:timers/promises";

/**
 * A worker's source, because `node:sqlite` blocks its thread and the server is shipped as one file.
 * VACUUM would do, but Deno allows it only to a program with every permission. So each table is
 * written anew with `secure_delete` on, and the free pages are filled and freed again.
 */
const WORKER = `
import { DatabaseSync } from "node:sqlite";
onmessage = ({ data: path }) => {
  const file = new DatabaseSync(path);
  try {
    file.exec("PRAGMA busy_timeout = 5000; PRAGMA secure_delete = ON; BEGIN IMMEDIATE");
    const tables = file.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").all();
    for (const { name } of tables) {
      file.exec(\`CREATE TABLE scrub AS SELECT * FROM "\${name}"; DELETE FROM "\${name}";
        INSERT INTO "\${name}" SELECT * FROM scrub; DROP TABLE scrub\`);
    }
    file.exec("CREATE TABLE scrub (zeros)");
    while (file.prepare("PRAGMA freelist_count").get().freelist_count > 0) {
      file.exec("INSERT INTO scrub VALUES (zeroblob(16000))");
    }
    file.exec("DROP TABLE scrub; COMMIT");
    if (file.prepare("PRAGMA wal_checkpoint(TRUNCATE)").get().busy) throw new Error("It is in use");
  } finally {
    file.close();
  }
  postMessage(null);
};`;

/** Writes wait while the file is scrubbed, so it then rests for this many times as long. */
const REST = 10;

export class Scrubber {
  /** Whether the file may hold deleted data. A server that was killed may have left some. */
  isDue = true;
  #next: Promise<void> | undefined;
  #last: Promise<void> = Promise.resolve();
  #restsUntil = 0;

  constructor(readonly path: string) {}

  /** Erases all that was deleted before the call. A failure is logged, and leaves it due. */
  scrub(): Promise<void> {
    this.isDue = true;
    return this.#last = this.#next ??= this.#last.then(async () => {
      await sleep(Math.max(0, this.#restsUntil - performance.now()));
      this.#next = undefined;
      this.isDue = false;
      const start = performance.now();
      await scrubFile(this.path).catch(({ message }) => {
        this.isDue = true;
        console.error(`Deleted data could not be erased from ${this.path} yet: ${message}`);
      });
      this.#restsUntil = performance.now() + REST * (performance.now() - start);
    });
  }
}

function scrubFile(path: string): Promise<unknown> {
  const source = `data:text/javascript,${encodeURIComponent(WORKER)}`;
  const worker = new Worker(source, { type: "module" });
  return new Promise((resolve, reject) => {
    worker.onmessage = resolve;
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message));
    };
    worker.postMessage(path);
  }).finally(() => worker.terminate());
}
