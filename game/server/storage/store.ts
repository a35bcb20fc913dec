/**
 * Deno KV, holding versioned JSON text. Text, because one release of Deno cannot always read the
 * objects that another stored. As UTF-8 bytes, because one character beyond Latin-1 doubles the size
 * of a string. A value may also be the string itself.
 */
import { Buffer } from "node:buffer";
import { setTimeout as sleep } from "node:timers/promises";
import { ApiError } from "../../formats/api/protocol.ts";
import { Database, isLocked, type Storage } from "./database.ts";
import { noteExpiry, sweepExpired } from "./expiry.ts";
import { Scrubber } from "./scrub.ts";

/** Rises when a stored value changes its shape; `decode`, and a restore, must then convert older ones. */
const STORED_VERSION = 1;

const ENCODER = new TextEncoder();
const DECODER = new TextDecoder();

const MAX_ATTEMPTS = 40;

const PAGE_SIZE = 200;

const WATCH_RETRY_MS = 500;

/** Deno Deploy bills reads and writes in units of these many bytes. */
const READ_UNIT = 4096;
const WRITE_UNIT = 1024;

/** A value, and the check that makes a commit fail if it has changed since. */
export interface Versioned<T> extends Deno.AtomicCheck {
  readonly value: T | undefined;
}

export interface Found<T> extends Versioned<T> {
  readonly value: T;
}

export interface Write {
  readonly key: Deno.KvKey;
  /** `undefined` deletes the key. */
  readonly value: unknown;
  readonly expireIn?: number;
}

type Text = Uint8Array | string;

interface Encoded {
  readonly key: Deno.KvKey;
  readonly value: Text | null;
}

/** Any method throws a `busy` refusal if the database fails. A commit may then still have been made. */
export class Store {
  /** Keys read and written since the store was opened, and the same in Deploy's units, rounded up. */
  readonly usage = { reads: 0, writes: 0, readUnits: 0, writeUnits: 0 };
  readonly storage: Storage;
  /** Whether the last commit failed. Losing a race is no failure. */
  didWriteFail = false;
  readonly #database: Database;
  readonly #scrubber: Scrubber | undefined;

  /** `path` is a file or a KV Connect URL. With none, it is the platform's own database. */
  constructor(path: string | undefined) {
    const { storage, place } = this.#database = new Database(path);
    this.storage = storage;
    this.#scrubber = storage === "file" && place ? new Scrubber(place) : undefined;
  }

  /** Opens the database now, and throws the cause if it cannot. */
  async connect(): Promise<void> {
    await this.#use(() => Promise.resolve(true)).catch((error) => {
      throw error.cause ?? error;
    });
  }

  async get<T>(key: Deno.KvKey): Promise<Versioned<T>> {
    const entry = await this.#use((kv) => kv.get<Text>(key));
    this.#countRead([entry]);
    const { value, versionstamp } = entry;
    return { key, versionstamp, value: value === null ? undefined : decode<T>(value) };
  }

  /**
   * The first `limit` values (up to 1,000) in key order or its reverse, from one consistent read.
   * `known` is an earlier read of the range. What is unchanged since is shared, not decoded again.
   */
  async entries<T>(
    selector: Deno.KvListSelector,
    limit: number,
    { reverse = false, known = [] as readonly Found<T>[] } = {},
  ): Promise<Found<T>[]> {
    const entries = await this.#use((kv) =>
      Array.fromAsync(kv.list<Text>(selector, { limit, batchSize: limit, reverse }))
    );
    this.#countRead(entries);
    return entries.map(({ key, value, versionstamp }, index) => {
      const old = known[index];
      const isSame = old?.versionstamp === versionstamp &&
        old.key.every((part, at) => part === key[at]);
      return isSame ? old : { key, value: decode<T>(value), versionstamp };
    });
  }

  /** All that is at `key` or under it, `size` entries at a time. */
  async *pages<T>(key: Deno.KvKey, size: number): AsyncGenerator<Found<T>[]> {
    // In a key, "" comes before any other part that we use, and `true` after all.
    for (let start = key;;) {
      const page = await this.entries<T>({ start, end: [...key, true] }, size);
      yield page;
      const last = page[size - 1];
      if (!last) return;
      start = [...last.key, ""];
    }
  }

  /** All that is at `key` or under it, which may take several reads. */
  async all<T>(key: Deno.KvKey): Promise<Found<T>[]> {
    return (await Array.fromAsync(this.pages<T>(key, PAGE_SIZE))).flat();
  }

  /** As `entries`, without their keys. */
  async list<T>(
    selector: Deno.KvListSelector,
    limit: number,
    { reverse = false } = {},
  ): Promise<T[]> {
    return (await this.entries<T>(selector, limit, { reverse })).map(({ value }) => value);
  }

  /** Each string that follows `prefix` in a key, in order, from the one after `after`. */
  async *names(prefix: Deno.KvKey, after = ""): AsyncGenerator<string> {
    for (;;) {
      const rest = { prefix, start: [...prefix, `${after}\0`] };
      const next = await this.#use((kv) => Array.fromAsync(kv.list<Text>(rest, { limit: 1 })));
      this.#countRead(next);
      const name = next[0]?.key[prefix.length];
      if (typeof name !== "string") return;
      yield after = name;
    }
  }

  /** Makes all of `writes` or, if something in `read` has changed, none. Says which. */
  async commit(read: readonly Deno.AtomicCheck[], writes: readonly Write[]): Promise<boolean> {
    const encoded = writes.map((write) => ({ ...write, value: encode(write.value) }));
    const result = await this.#use((kv) => {
      const operation = kv.atomic().check(...read);
      for (const { key, value, expireIn } of encoded) {
        if (value === null) operation.delete(key);
        else if (expireIn === undefined || this.storage !== "file") {
          operation.set(key, value, { expireIn });
        } else noteExpiry(operation.set(key, value), key, Date.now() + expireIn);
      }
      return operation.commit();
    }).catch((error) => {
      this.didWriteFail = true;
      throw error;
    });
    if (!result.ok) return false;
    this.didWriteFail = false;
    this.usage.writes += writes.length;
    for (const write of encoded) this.usage.writeUnits += Math.ceil(sizeOf(write) / WRITE_UNIT);
    return true;
  }

  /**
   * Resolves when `read` may have changed, after `ms`, or when `sooner` aborts. Another process's
   * change to a file goes unseen.
   */
  async waitForChange(read: Deno.AtomicCheck, ms: number, sooner: AbortSignal): Promise<void> {
    const stream = await this.#use((kv) => Promise.resolve(kv.watch<[Text]>([read.key])));
    const reader = stream.getReader();
    const stop = (): void => void reader.cancel().catch(() => {});
    const timer = setTimeout(stop, Math.max(0, ms));
    sooner.addEventListener("abort", stop);
    try {
      while (!sooner.aborted) {
        const { value } = await reader.read();
        if (!value) return;
        this.#countRead(value);
        if (value[0].versionstamp !== read.versionstamp) return;
      }
    } catch {
      // The caller reads again, and so learns whether the database has failed.
      await sleep(WATCH_RETRY_MS);
    } finally {
      clearTimeout(timer);
      sooner.removeEventListener("abort", stop);
      stop();
    }
  }

  /** Deletes what has expired from a file, and counts it. Other stores do that themselves. */
  async sweep(now: number = Date.now()): Promise<number> {
    if (this.storage !== "file") return 0;
    const count = await this.#use((kv) => sweepExpired(kv, now));
    if (count > 0 || this.#scrubber?.isDue) await this.scrub();
    return count;
  }

  /** Erases what has been deleted from a file's bytes. A managed store is its provider's matter. */
  async scrub(): Promise<void> {
    await this.#scrubber?.scrub();
  }

  close(): void {
    this.#database.close();
  }

  #use<T>(operation: (kv: Deno.Kv) => Promise<T>): Promise<T> {
    return retrying(() =>
      this.#database.use(operation).catch((error) => {
        if (!isLocked(error)) throw error;
        return undefined;
      })
    );
  }

  #countRead(entries: readonly Encoded[]): void {
    const bytes = entries.reduce((sum, entry) => sum + sizeOf(entry), 0);
    this.usage.reads += Math.max(1, entries.length);
    this.usage.readUnits += Math.max(1, Math.ceil(bytes / READ_UNIT));
  }
}

/** About how many bytes `writes` take in the store. */
export function storedSize(writes: readonly Write[]): number {
  return writes.reduce((sum, { key, value }) => sum + sizeOf({ key, value: encode(value) }), 0);
}

/** Repeats `attempt`, which reads and then commits, until it has not lost a race and gives a value. */
export async function retrying<T>(attempt: () => Promise<T | undefined>): Promise<T> {
  for (let tries = 1; tries <= MAX_ATTEMPTS; tries++) {
    const result = await attempt();
    if (result !== undefined) return result;
    await sleep(Math.random() * tries * 5);
  }
  throw new ApiError("busy", "The server is busy. Please try again.", { retryAfter: 1 });
}

function sizeOf({ key, value }: Encoded): number {
  return Buffer.byteLength(key.join("..")) + Buffer.byteLength(value ?? "");
}

function encode(value: unknown): Uint8Array | null {
  if (value === undefined) return null;
  return ENCODER.encode(JSON.stringify([STORED_VERSION, value]));
}

function decode<T>(text: Text): T {
  const json = typeof text === "string" ? text : DECODER.decode(text);
  const [version, value] = JSON.parse(json) as [number, T];
  if (version > STORED_VERSION) {
    throw new ApiError("busy", "The server is being updated. Please try again.", {
      reason: "updating",
      retryAfter: 5,
    });
  }
  return value;
}
