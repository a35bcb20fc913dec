/**
 * Deno KV, holding versioned JSON text. Text, because one release of Deno cannot always read the
 * objects that another stored.
 */
import { setTimeout as sleep } from "node:timers/promises";
import { ApiError } from "../formats/api/protocol.ts";

/** Rises when a stored value changes its shape; `decode` must then convert the older ones. */
const STORED_VERSION = 1;

const ATTEMPTS = 40;

/** A value, and the check that makes a commit fail if it has changed since. */
export interface Stored<T> extends Deno.AtomicCheck {
  readonly value: T | undefined;
}

export interface Write {
  readonly key: Deno.KvKey;
  /** `undefined` deletes the key. */
  readonly value: unknown;
  readonly expireIn?: number;
}

export class Store {
  /** Keys read and written since the store was opened, for estimating a bill. */
  readonly usage = { reads: 0, writes: 0 };
  readonly #kv: Deno.Kv;

  private constructor(kv: Deno.Kv) {
    this.#kv = kv;
  }

  /** With no path, opens the platform's own database. */
  static async open(path?: string): Promise<Store> {
    return new Store(await whenUnlocked(() => Deno.openKv(path)));
  }

  async get<T>(key: Deno.KvKey): Promise<Stored<T>> {
    const { value, versionstamp } = await whenUnlocked(() => this.#kv.get<string>(key));
    this.usage.reads++;
    return { key, versionstamp, value: value === null ? undefined : decode<T>(value) };
  }

  /** The first `limit` values (up to 1,000) in key order, from one consistent read. */
  async list<T>(selector: Deno.KvListSelector, limit: number): Promise<T[]> {
    const entries = await whenUnlocked(() =>
      Array.fromAsync(this.#kv.list<string>(selector, { limit, batchSize: limit }))
    );
    this.usage.reads += Math.max(1, entries.length);
    return entries.map(({ value }) => decode<T>(value));
  }

  /** Makes all of `writes` or, if something in `read` has changed, none. Says which. */
  async commit(read: readonly Deno.AtomicCheck[], writes: readonly Write[]): Promise<boolean> {
    const { ok } = await whenUnlocked(() => {
      const operation = this.#kv.atomic().check(...read);
      for (const { key, value, expireIn } of writes) {
        if (value === undefined) operation.delete(key);
        else operation.set(key, JSON.stringify([STORED_VERSION, value]), { expireIn });
      }
      return operation.commit();
    });
    if (ok) this.usage.writes += writes.length;
    return ok;
  }

  /** Resolves when `read` may have changed, or on `signal`. Another process's change to a file goes unseen. */
  async changed(read: Deno.AtomicCheck, signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    const reader = this.#kv.watch([read.key]).getReader();
    const stop = (): Promise<void> => reader.cancel().catch(() => {});
    signal.addEventListener("abort", stop);
    try {
      for (let next = await reader.read(); !next.done; next = await reader.read()) {
        this.usage.reads++;
        if (next.value[0]?.versionstamp !== read.versionstamp) return;
      }
    } catch (error) {
      if (!isLocked(error)) throw error;
    } finally {
      signal.removeEventListener("abort", stop);
      await stop();
    }
  }

  close(): void {
    this.#kv.close();
  }
}

/** Repeats `attempt`, which reads and then commits, until it has not lost a race and gives a value. */
export async function retrying<T>(attempt: () => Promise<T | undefined>): Promise<T> {
  for (let tries = 1; tries <= ATTEMPTS; tries++) {
    const result = await attempt();
    if (result !== undefined) return result;
    await sleep(Math.random() * tries * 5);
  }
  throw new ApiError("busy", "The server is busy. Please try again.", 1);
}

/** Two processes on one file can find it locked. Nothing was done then, so trying again is safe. */
async function whenUnlocked<T>(operation: () => Promise<T>): Promise<T> {
  return await retrying(() =>
    operation().catch((error) => {
      if (!isLocked(error)) throw error;
      return undefined;
    })
  );
}

function isLocked(error: unknown): boolean {
  return error instanceof Error && error.message.includes("database is locked");
}

function decode<T>(text: string): T {
  const [version, value] = JSON.parse(text) as [number, T];
  if (version > STORED_VERSION) {
    throw new ApiError("busy", "The server is being updated. Please try again.", 5);
  }
  return value;
}
