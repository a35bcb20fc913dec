import { createHash, createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import { retrying, type Store } from "./store.ts";

/** The store's identity, made by whichever instance opens it first. */
export interface Keyring {
  /** When the store was first used. If a restart changes this, storage is not durable. */
  readonly createdAt: number;
  /** A signature that only servers of this store can make. */
  sign(text: string): string;
}

export async function openKeyring(store: Store, now: number): Promise<Keyring> {
  const { secret, createdAt } = await retrying(async () => {
    const stored = await store.get<{ secret: string; createdAt: number }>(["keyring"]);
    if (stored.value) return stored.value;
    const value = { secret: randomBytes(32).toString("hex"), createdAt: now };
    return await store.commit([stored], [{ key: stored.key, value }]) ? value : undefined;
  });
  return {
    createdAt,
    sign: (text) => createHmac("sha256", secret).update(text).digest("hex").slice(0, 32),
  };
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
