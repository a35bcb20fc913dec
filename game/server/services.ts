import type { Storage } from "./storage/database.ts";
import type { Editions } from "./editions.ts";
import type { RateLimiter } from "./http/rate_limit.ts";
import type { Replayer } from "./replays/replayer.ts";
import type { Keyring } from "./secrets.ts";
import type { Store } from "./storage/store.ts";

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
