import type { Handler } from "hono";
import manifest from "../../package.json" with { type: "json" };
import { ATTACH_DATABASE, isDeployed } from "./storage/database.ts";
import { answer, visitorOf } from "./http/requests.ts";
import type { Services } from "./services.ts";

export const VERSION: string = manifest.version;

/** A managed database charges for each write, so it is given one this often at most. */
const MANAGED_PROBE_MS = 60_000;

/** More than an entry writes, so that a disk with no room for one fails the probe too. */
const FILE_PROBE_BYTES = 32_000;

/** Answers only if the store can be read and written. */
export function health({ store, storage, keyring, now }: Services): Handler {
  let probedAt = -Infinity;
  return async (c) => {
    await store.get(["keyring"]);
    if (storage !== "managed" || store.didWriteFail || now() - probedAt >= MANAGED_PROBE_MS) {
      // SQLite skips the pages that a write leaves as they were, so each probe differs throughout.
      const value = "".padEnd(storage === "file" ? FILE_PROBE_BYTES : 1, crypto.randomUUID());
      await store.commit([], [{ key: ["health"], value }]);
      probedAt = now();
    }
    const durable = storage !== "temporary";
    const storedSince = new Date(keyring.createdAt).toISOString();
    const advice = !durable && isDeployed() ? ATTACH_DATABASE : visitorOf(c).advice;
    return answer(c, { ok: true, release: VERSION, durable, storage, storedSince, advice });
  };
}
