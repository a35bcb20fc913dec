/**
 * Rooms in the store. Each player has keys of their own, so that no two contend. A room and its
 * seats are neighbours, and are read in one go; a copy up to a second old serves every request of
 * this instance. It is only a cache: a write checks the keys that it changes.
 */
import { isDeepStrictEqual } from "node:util";
import { DAY_MS } from "../../formats/api/calendar.ts";
import { ApiError } from "../../formats/api/protocol.ts";
import { ROOM_LIFE_MS } from "../../formats/api/rooms.ts";
import type { Settings } from "../../rules/settings.ts";
import { newCode } from "../meeting/access.ts";
import type { Services } from "../services.ts";
import { type Found, retrying, type Stored, type Write } from "../storage/store.ts";
import { MAX_SEATS, type Progress, type Room, type RoomState, type Seat } from "./room.ts";

export const REFRESH_MS = 1000;

/** The keys of a room in use are written anew this often, so that they all outlive it. */
const RENEW_MS = DAY_MS;
const KEY_LIFE_MS = ROOM_LIFE_MS + RENEW_MS;

/** Ten values of the largest size fit in one commit. */
const BATCH = 10;

/** A value holds 64 KiB, and a character takes up to three bytes. Settings are cut into such parts. */
const PART_LENGTH = 20_000;
const MAX_PARTS = 40;

const FORGET_MS = 60_000;

export interface StoredRun extends Progress {
  readonly id: number;
  /** A bare replay. */
  readonly replay: string;
  readonly at: number;
}

/**
 * Changes `state` in place, and raises the revision of any seat that it changes. It may give
 * further keys to write.
 */
export type Change = (state: RoomState) => void | Extra | Promise<Extra | undefined>;

export interface Extra {
  readonly read?: readonly Deno.AtomicCheck[];
  readonly writes: readonly Write[];
}

/** The room, then its seats. */
type Snapshot = readonly [Found<Room>, ...Found<Seat>[]];

interface Cached {
  readAt: number;
  snapshot?: Promise<Snapshot>;
  settings?: unknown;
  /** Changes to the room itself take turns here, rather than race for the store. */
  turn: Promise<unknown>;
}

const liveKey = (code: string, id: number): Deno.KvKey => ["room", code, "live", id];
const settingsKey = (code: string): Deno.KvKey => ["room", code, "settings"];
export const runKey = (code: string, id: number, round: number): Deno.KvKey => [
  "room",
  code,
  "run",
  id,
  round,
];

export class Rooms {
  readonly #cache = new Map<string, Cached>();

  constructor(readonly services: Services) {}

  /** Stores the room that `make` makes, under a code that is free. */
  create(make: (code: string) => Room, settings: Settings): Promise<RoomState> {
    const text = JSON.stringify(settings);
    return retrying(async () => {
      const room = make(await newCode(this.services.editions, settings.language));
      const key = liveKey(room.code, 0);
      const writes: Write[] = [{ key, value: room }];
      for (let at = 0; at < text.length; at += PART_LENGTH) {
        writes.push({
          key: [...settingsKey(room.code), at],
          value: text.slice(at, at + PART_LENGTH),
        });
      }
      const isMade = await this.#commit([{ key, versionstamp: null }], writes);
      return isMade ? { room, seats: [] } : undefined;
    });
  }

  /** The room as it was at most a second ago. It is shared, and must not be changed. */
  async read(code: string): Promise<RoomState> {
    return stateOf(await this.#snapshot(code));
  }

  /** The milliseconds until `read` may give something newer. */
  freshFor(code: string): number {
    return this.#cached(code).readAt + REFRESH_MS - this.services.now();
  }

  /** Applies `change` to the room as it is this instant, and stores what it did. */
  update(code: string, change: Change): Promise<RoomState> {
    const cached = this.#cached(code);
    const updated = cached.turn.then(() =>
      retrying(async () => {
        cached.snapshot = undefined;
        return await this.#apply(await this.#snapshot(code), change);
      })
    );
    cached.turn = updated.catch(() => {});
    return updated;
  }

  /** As `update`, but tries the cached copy first, and so mostly reads nothing. */
  async updateCached(code: string, change: Change): Promise<RoomState> {
    const snapshot = await this.#snapshot(code);
    try {
      return await this.#apply(snapshot, change) ?? await this.update(code, change);
    } catch (error) {
      // The copy may not yet have the player, or the round.
      const mayBeStale = error instanceof ApiError &&
        ["not-your-room", "out-of-step"].includes(error.code);
      if (mayBeStale) return await this.update(code, change);
      throw error;
    }
  }

  async settings(code: string): Promise<unknown> {
    const cached = this.#cached(code);
    cached.settings ??= await this.#loadSettings(code);
    if (cached.settings === undefined) throw notFound();
    return cached.settings;
  }

  run(code: string, id: number, round: number): Promise<Stored<StoredRun>> {
    return this.services.store.get(runKey(code, id, round));
  }

  /** The seats go first, so that no run can be written; the room last, so that a retry finds it. */
  async delete(code: string): Promise<void> {
    const { seats } = await this.update(code, ({ room }) => {
      room.locked = true;
      room.revision++;
    });
    const erase = (key: Deno.KvKey): Write => ({ key, value: undefined });
    await this.#commit([], seats.map(({ id }) => erase(liveKey(code, id))));
    await this.#rewrite(["room", code, "run"], () => undefined);
    await this.#rewrite(settingsKey(code), () => undefined);
    await this.#commit([], [erase(settingsKey(code)), erase(liveKey(code, 0))]);
    this.#cache.delete(code);
    await this.services.store.scrub();
  }

  /** A room that was stored with no parts has its settings in one value. */
  async #loadSettings(code: string): Promise<unknown> {
    const { store } = this.services;
    const parts = await store.list<string>({ prefix: settingsKey(code) }, MAX_PARTS);
    return parts.length > 0
      ? JSON.parse(parts.join(""))
      : (await store.get(settingsKey(code))).value;
  }

  /** Gives the new state, or `undefined` if the keys have changed since they were read. */
  async #apply(snapshot: Snapshot, change: Change): Promise<RoomState | undefined> {
    const old = stateOf(snapshot);
    const [room, seats] = [{ ...old.room }, old.seats.map((seat) => ({ ...seat }))];
    const state = { room, seats };
    const extra = await change(state);
    if (room.usedAt - room.renewedAt >= RENEW_MS) {
      await this.#renew(snapshot[0], room.usedAt);
      return undefined;
    }
    const changed = [room, ...seats].flatMap((value, id) => {
      const { value: before, versionstamp = null } = snapshot[id] ?? {};
      const isSame = value === room
        ? isDeepStrictEqual(room, before)
        : value.revision === before?.revision;
      return isSame ? [] : [{ key: liveKey(room.code, id), versionstamp, value }];
    });
    if (changed.length === 0) return state;
    const read = [...changed, ...extra?.read ?? []];
    const isStored = await this.#commit(read, [...changed, ...extra?.writes ?? []]);
    // Scores can wait for the next refresh. Anything else is shown at once.
    if (changed[0]?.value === room) this.#cached(room.code).snapshot = undefined;
    return isStored ? state : undefined;
  }

  /** The room's own key goes last: if this is cut short, the next request does it again. */
  async #renew(stored: Found<Room>, now: number): Promise<void> {
    const { key, value } = stored;
    await this.#rewrite(["room", value.code], (value) => value, key);
    await this.#commit([stored], [{ key, value: { ...value, usedAt: now, renewedAt: now } }]);
  }

  /** Writes each key under `prefix` again, or deletes it. One that has just changed is read anew. */
  async #rewrite(
    prefix: Deno.KvKey,
    valueFor: (old: unknown) => unknown,
    skipped: Deno.KvKey = [],
  ): Promise<void> {
    let selector: Deno.KvListSelector = { prefix };
    for (;;) {
      const found = await retrying(async () => {
        const found = await this.services.store.entries(selector, BATCH);
        const due = found.filter(({ key }) => key.join() !== skipped.join());
        const writes = due.map(({ key, value }) => ({ key, value: valueFor(value) }));
        return due.length === 0 || await this.#commit(due, writes) ? found : undefined;
      });
      const last = found[BATCH - 1];
      if (!last) return;
      selector = { prefix, start: [...last.key, 0] };
    }
  }

  async #snapshot(code: string): Promise<Snapshot> {
    const cached = this.#cached(code);
    if (!cached.snapshot || this.freshFor(code) <= 0) {
      cached.readAt = this.services.now();
      cached.snapshot = this.#load(code);
    }
    try {
      return await cached.snapshot;
    } catch (error) {
      this.#cache.delete(code);
      throw error;
    }
  }

  async #load(code: string): Promise<Snapshot> {
    const { store, now } = this.services;
    const entries = await store.entries({ prefix: ["room", code, "live"] }, 1 + MAX_SEATS);
    // Key 0 holds the room, and each other a seat.
    const snapshot = entries as unknown as Snapshot;
    // The store deletes an expired value when it likes, so its age is checked here.
    const isAlive = entries[0]?.key.at(-1) === 0 && now() - snapshot[0].value.usedAt < ROOM_LIFE_MS;
    if (!isAlive) throw notFound();
    return snapshot;
  }

  #cached(code: string): Cached {
    const known = this.#cache.get(code);
    if (known) return known;
    const now = this.services.now();
    for (const [other, { readAt }] of this.#cache) {
      if (now - readAt > FORGET_MS) this.#cache.delete(other);
    }
    const cached = { readAt: now, turn: Promise.resolve() };
    this.#cache.set(code, cached);
    return cached;
  }

  #commit(read: readonly Deno.AtomicCheck[], writes: readonly Write[]): Promise<boolean> {
    const expiring = writes.map((write) => ({ ...write, expireIn: KEY_LIFE_MS }));
    return this.services.store.commit(read, expiring);
  }
}

function stateOf([room, ...seats]: Snapshot): RoomState {
  return { room: room.value, seats: seats.map(({ value }) => value) };
}

function notFound(): ApiError {
  return new ApiError("not-found", "There is no room with this code. It may have been deleted.", {
    reason: "no-room",
  });
}
