/** The connection to Deno KV: opened when first needed, and again after it fails. */
import { ApiError } from "../../formats/api/protocol.ts";
import { checkDataFile, DamagedFileError, isDamage } from "./data_file.ts";

/** Where the store keeps its data. */
export type Storage = "managed" | "file" | "temporary";

export const ATTACH_DATABASE = "No KV database is attached to this app. Make one with " +
  "`deno deploy database provision NAME --kind denokv`, attach it with " +
  "`deno deploy database assign NAME --app APP`, and deploy again.";

/** Deno's client repeats a failing request for ever, so we stop waiting for it. */
const TIMEOUT_MS = 3000;

/** After a failure, a managed database is left alone for this long. */
const PAUSE_MS = 1000;
const MAX_PAUSE_MS = 5 * 60_000;

const RETRY_AFTER_SECONDS = 5;

export class Database {
  readonly storage: Storage;
  /** The path, or else the one that Deno reads from the environment. */
  readonly place: string | undefined;
  readonly #path: string | undefined;
  #connection: Promise<Deno.Kv> | undefined;
  #failure: Error | undefined;
  #pausedUntil = 0;
  #timeouts = 0;
  #isFileChecked = false;
  #isOpen = false;
  #isClosed = false;

  constructor(path: string | undefined) {
    this.#path = path;
    this.place = path ?? Deno.env.get("DENO_KV_DEFAULT_PATH");
    this.storage = storageOf(this.place, path === undefined);
  }

  /** Runs `operation`. If the database fails or does not answer, throws a `busy` refusal. */
  async use<T>(operation: (kv: Deno.Kv) => Promise<T>): Promise<T> {
    if (this.#isClosed || performance.now() < this.#pausedUntil) throw unavailable(this.#failure);
    const connection = this.#connection ??= this.#open();
    try {
      const work = connection.then(operation);
      return await (this.storage === "managed" ? this.#withTimeout(work) : work);
    } catch (cause) {
      if (!(cause instanceof Error) || isLocked(cause) || isOverLimit(cause)) throw cause;
      if (connection === this.#connection) this.#fail(cause);
      throw unavailable(cause);
    }
  }

  close(): void {
    this.#isClosed = true;
    this.#disconnect();
  }

  async #open(): Promise<Deno.Kv> {
    if (this.storage === "file" && this.place && !this.#isFileChecked) {
      await checkDataFile(this.place);
      this.#isFileChecked = true;
    }
    const kv = await Deno.openKv(this.#path).catch((error) => {
      // Another process had the file locked. The caller tries again.
      if (isLocked(error)) this.#connection = undefined;
      throw error;
    });
    this.#isOpen = true;
    if (this.storage !== "managed") return kv;
    try {
      // One read goes ahead, so that a database which is still down is not sent a crowd of them.
      await kv.get(["keyring"]);
      this.#timeouts = 0;
      return kv;
    } catch (error) {
      kv.close();
      throw error;
    }
  }

  async #withTimeout<T>(work: Promise<T>): Promise<T> {
    const { promise: timeUp, reject } = Promise.withResolvers<never>();
    const timer = setTimeout(() => {
      reject(new DOMException(`No answer in ${TIMEOUT_MS / 1000} s`, "TimeoutError"));
      // Deno keeps trying, so a late answer is the first sign that the database is back.
      const resume = (): void => void (this.#pausedUntil = 0);
      work.then(resume, resume);
    }, TIMEOUT_MS);
    try {
      return await Promise.race([work, timeUp]);
    } finally {
      clearTimeout(timer);
    }
  }

  #fail(error: Error): void {
    if (error.message !== this.#failure?.message && !(error instanceof DamagedFileError)) {
      const place = this.storage === "file" && this.place ? ` in ${this.place}` : "";
      console.error(`Storage${place} has failed: ${error.message}`);
    }
    this.#failure = error;
    if (isDamage(error)) this.#isFileChecked = false;
    if (this.storage === "managed" || error instanceof DamagedFileError) {
      // A request that timed out cannot be called off, so each new one waits twice as long.
      const doublings = error.name === "TimeoutError" ? this.#timeouts++ : 0;
      this.#pausedUntil = performance.now() + Math.min(PAUSE_MS * 2 ** doublings, MAX_PAUSE_MS);
    }
    // A connection stays refused or read-only after the cause is gone. On a full disk it is kept,
    // because it can still read and a new one might not open.
    const isSpoilt = this.storage === "managed" || isDamage(error) ||
      /read-?only/.test(error.message);
    if (isSpoilt || !this.#isOpen) this.#disconnect();
  }

  #disconnect(): void {
    this.#connection?.then((kv) => kv.close(), () => {});
    this.#connection = undefined;
    this.#isOpen = false;
  }
}

/** Two processes on one file can find it locked. Nothing was done then, so trying again is safe. */
export function isLocked(error: unknown): boolean {
  return error instanceof Error && error.message.includes("database is locked");
}

/** A key, a value or a commit that KV refuses is our fault, and no failure of the database. */
function isOverLimit(error: Error): boolean {
  return /too (large|many) .*\(max \d+/i.test(error.message);
}

export function isDeployed(): boolean {
  return Deno.env.get("DENO_DEPLOY") === "true";
}

/** Whether `place` names a database that speaks KV Connect, and not a file. */
export function isKvUrl(place: string): boolean {
  return /^https?:\/\//.test(place);
}

/** An instance on Deploy keeps no disk. */
function storageOf(place = "", isDenosChoice: boolean): Storage {
  if (isKvUrl(place)) return "managed";
  const isInMemory = place === ":memory:" ||
    (isDenosChoice && Deno.env.get("DENO_KV_DB_MODE") === "memory");
  return isInMemory || isDeployed() ? "temporary" : "file";
}

function unavailable(cause: Error | undefined): ApiError {
  const isMissing = cause?.message.includes("no KV database is attached");
  const message = isMissing
    ? ATTACH_DATABASE
    : "The server’s storage is not working. Please try again later.";
  const reason = isMissing ? "no-database" : "storage";
  return new ApiError("busy", message, { reason, retryAfter: RETRY_AFTER_SECONDS, cause });
}
