import { createHash, createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import { retrying, type Store } from "./storage/store.ts";

/** A store's own is at ["keyring"]. Those that came with a restore are at ["keyring", name]. */
export interface Identity {
  readonly secret: string;
  readonly createdAt: number;
}

const MAX_RESTORED = 100;

/** The store's identity, made by whichever instance opens it first. */
export class Keyring {
  #identity: Identity | undefined;

  constructor(readonly store: Store, readonly now: () => number) {}

  get isLoaded(): boolean {
    return this.#identity !== undefined;
  }

  /** Must have succeeded once before the keyring is used. */
  async load(): Promise<void> {
    this.#identity ??= await retrying(async () => {
      const stored = await this.store.get<Identity>(["keyring"]);
      if (stored.value) return stored.value;
      const value = { secret: randomBytes(32).toString("hex"), createdAt: this.now() };
      return await this.store.commit([stored], [{ key: stored.key, value }]) ? value : undefined;
    });
  }

  /** When the store was first used. If a restart changes this, storage is not durable. */
  get createdAt(): number {
    return this.#loaded.createdAt;
  }

  /** A signature that only servers of this store can make. */
  sign(text: string, secret: string = this.#loaded.secret): string {
    return createHmac("sha256", secret).update(text).digest("hex").slice(0, 32);
  }

  /** Whether this store made `signature`, or one that was restored into it. */
  async verify(text: string, signature: string): Promise<boolean> {
    if (isSameSecret(signature, this.sign(text))) return true;
    const restored = await this.store.list<Identity>({ prefix: ["keyring"] }, MAX_RESTORED);
    return restored.some(({ secret }) => isSameSecret(signature, this.sign(text, secret)));
  }

  get #loaded(): Identity {
    if (!this.#identity) throw new Error("The keyring has not been loaded");
    return this.#identity;
  }
}

export function digest(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

/** Compares in a time that tells nothing about where the two differ. */
export function isSameSecret(given: string, expected: string): boolean {
  const encoder = new TextEncoder();
  return timingSafeEqual(encoder.encode(digest(given)), encoder.encode(digest(expected)));
}

export function randomSeed(): number {
  return randomBytes(4).readUInt32BE();
}
