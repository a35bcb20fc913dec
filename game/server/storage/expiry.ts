/**
 * Expiry for a store in a file. Deno has its own, but panics when a key expires while the disk is
 * full. So a write that should expire leaves a note, ["expiry", ...key], for a sweep to find.
 */

const PREFIX = "expiry";

/** Adds the note to the commit that writes `key`, so that the two share a versionstamp. */
export function noteExpiry(commit: Deno.AtomicOperation, key: Deno.KvKey, time: number): void {
  commit.set([PREFIX, ...key], String(time));
}

/** Deletes the keys whose time is up, unless they have been written since. Counts them. */
export async function sweepExpired(kv: Deno.Kv, now: number): Promise<number> {
  let count = 0;
  for await (const note of kv.list<string>({ prefix: [PREFIX] })) {
    if (Number(note.value) > now) continue;
    const noted = { key: note.key.slice(1), versionstamp: note.versionstamp };
    const { ok } = await kv.atomic().check(noted).delete(noted.key).delete(note.key).commit();
    if (ok) count++;
    else await kv.atomic().check(note).delete(note.key).commit();
  }
  return count;
}
