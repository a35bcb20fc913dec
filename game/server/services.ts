import { setMaxListeners } from "node:events";
import { type Editions, editionsIn } from "./editions.ts";
import { RATE_LIMITS, RateLimiter, type RateLimits } from "./http/rate_limit.ts";
import { adminTokenFromEnvironment, type Settings } from "./options.ts";
import { Replayer } from "./replays/replayer.ts";
import { Keyring } from "./secrets.ts";
import type { Storage } from "./storage/database.ts";
import { Store } from "./storage/store.ts";

export interface ServiceOptions extends Settings {
  readonly distDir: string;
  /** Taken from the environment, unless given. */
  readonly adminToken?: string;
  readonly rateLimits?: Partial<RateLimits>;
  now?(): number;
}

/** All that the routes use. Only the store holds anything that must last. */
export interface Services {
  readonly store: Store;
  readonly storage: Storage;
  readonly keyring: Keyring;
  readonly editions: Editions;
  readonly replayer: Replayer;
  readonly limiter: RateLimiter;
  /** Opens the operator's routes. Without it they do not exist. */
  readonly adminToken: string | undefined;
  /** Aborted when the server begins to stop. */
  readonly stopping: AbortSignal;
  now(): number;
}

export function openServices(options: ServiceOptions, stopping: AbortSignal): Services {
  const { dataFile, now = Date.now, adminToken = adminTokenFromEnvironment() } = options;
  // Every player who waits for a rival listens to it.
  setMaxListeners(0, stopping);
  const store = new Store(dataFile);
  const editions = editionsIn(options.distDir);
  return {
    store,
    storage: store.storage,
    keyring: new Keyring(store, now),
    editions,
    replayer: new Replayer(editions),
    limiter: new RateLimiter({ ...RATE_LIMITS, ...options.rateLimits }, now),
    adminToken,
    stopping,
    now,
  };
}
