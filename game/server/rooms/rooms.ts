/**
 * Rooms in the store. Each player has keys of their own, so that no two contend. A room and its
 * seats are neighbours, and are read in one go; a copy up to a second old serves every request of
 * this instance. It is only a cache: a write checks the keys that it changes.
 */
import { DAY_MS } from "../../formats/api/calendar.ts";
import { ApiError } from "../../formats/api/protocol.ts";
import { ROOM_LIFE_MS } from "../../formats/api/rooms.ts";
import { newCode } from "../meeting/access.ts";
import type { Services } from "../services.ts";
import { type Found, retrying, type Write } from "../storage/store.ts";
import { cardKey, liveKey, planKey, roomKey, runsKey, sheetKey, textKey } from "./keys.ts";
import { MAX_SEATS, type Room, type RoomState, type Seat } from "./room.ts";

export const REFRESH_MS = 1000;

/** The keys of a room in use are written anew this often, so that they all outlive it. */
export const RENEW_MS = DAY_MS;

/** Ten values of the largest size fit in one commit. */
const BATCH = 10;

/** A value holds 64 KiB, and a character takes up to three bytes. Long texts are cut into such parts. */
const PART_LENGTH = 20_000;
const MAX_PARTS = 40;

const FORGET_MS = 60_000;

const MAX_PLAN_KEYS = 1000;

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
  /** What has been read or worked out, by name, with the revision that it holds for. */
  readonly memos: Map<string, { readonly revision: number; readonly value: Promise<unknown> }>;
  /** Changes to the room itself take turns here, rather than race for the store. */
  turn: Promise<unknown>;
}

export class Rooms {
  readonly #cache = new Map<string, Cached>();

  constructor(readonly services: Services) {}

  /** Stores the room that `make` makes, under a code that is free. */
  create(make: (code: string) => Room, settings: { language: string }): Promise<RoomState> {
    return retrying(async () => {
      const room = make(await newCode(this.services.editions, settings.language));
      const key = liveKey(room.code, 0);
      const writes = [{ key, value: room }, ...textWrites(room.code, undefined, settings)];
      const isMade = await this.#commit(room, [{ key, versionstamp: null }], writes);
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
        ["not-your-room", "not-found", "out-of-step"].includes(error.code);
      if (mayBeStale) return await this.update(code, change);
      throw error;
    }
  }

  /** What `make` gives, kept for as long as `revision` stays the same. */
  memo<T>(code: string, name: string, revision: number, make: () => Promise<T>): Promise<T> {
    const { memos } = this.#cached(code);
    const known = memos.get(name);
    // A name is only ever used for one type of value.
    if (known?.revision === revision) return known.value as Promise<T>;
    const value = make();
    memos.set(name, { revision, value });
    value.catch(() => memos.delete(name));
    return value;
  }

  /** What `textWrites` stored. It never changes. */
  text(code: string, id: number | undefined): Promise<unknown> {
    const { store } = this.services;
    return this.memo(code, `text ${id}`, 0, async () => {
      const parts = await store.list<string>({ prefix: textKey(code, id) }, MAX_PARTS);
      if (parts.length > 0) return JSON.parse(parts.join(""));
      // Settings may also have been stored whole.
      const { value } = await store.get(textKey(code, id));
      if (value === undefined) throw notFound();
      return value;
    });
  }

  /** The values that are stored under `planKey`, of one kind, in the order of their ids. */
  async plan<T>({ code, planRevision = 0 }: Room, kind: "round" | "list"): Promise<T[]> {
    const read = () => this.services.store.entries<T>({ prefix: planKey(code) }, MAX_PLAN_KEYS);
    const entries = planRevision > 0 ? await this.memo(code, "plan", planRevision, read) : [];
    return entries.filter(({ key }) => key.at(-2) === kind).map(({ value }) => value);
  }

  /** Erases the runs of those who have been removed. If it is cut short, it can be done again. */
  async finishErasing(state: RoomState): Promise<RoomState> {
    const { room } = state;
    const ids = state.seats.filter(({ isErasing }) => isErasing).map(({ id }) => id);
    if (ids.length === 0) return state;
    for (const id of ids) await this.#rewrite(room, runsKey(room.code, id), erased);
    const after = await this.update(room.code, ({ seats }) => {
      const due = seats.filter(({ id, isErasing }) => isErasing && ids.includes(id));
      for (const seat of due) {
        Object.assign(seat, { isErasing: undefined, revision: seat.revision + 1 });
      }
      return { writes: due.map(({ id }) => erased({ key: sheetKey(room.code, id) })) };
    });
    await this.services.store.scrub();
    return after;
  }

  async deleteText(room: Room, id: number): Promise<void> {
    await this.#rewrite(room, textKey(room.code, id), erased);
  }

  /** The seats go first, so that no run can be written; the room last, so that a retry finds it. */
  async delete(code: string): Promise<void> {
    const { room, seats } = await this.update(code, ({ room }) => {
      room.locked = true;
      room.revision++;
    });
    const seatKeys = [...seats.map(({ id }) => liveKey(code, id)), ...cardKeysOf(seats)];
    await this.#commit(room, [], seatKeys.map((key) => erased({ key })));
    await this.#rewrite(
      room,
      roomKey(code),
      (found) => isRoomKey(found.key) ? undefined : erased(found),
    );
    await this.#commit(room, [], [erased({ key: liveKey(code, 0) })]);
    this.#cache.delete(code);
    await this.services.store.scrub();
  }

  /** Gives every key but the room's own the life that `room` has. A table's old runs are let go. */
  async renewKeys({ room, seats }: RoomState): Promise<void> {
    const isLetGo = (key: Deno.KvKey): boolean => room.use === "table" && key[2] === "run";
    await this.#rewrite(
      room,
      roomKey(room.code),
      (found) => isRoomKey(found.key) || isLetGo(found.key) ? undefined : found,
    );
    const cards = cardKeysOf(seats).map((key) => ({ key, value: room.code }));
    if (cards.length > 0) await this.#commit(room, [], cards);
  }

  /** Gives the new state, or `undefined` if the keys have changed since they were read. */
  async #apply(snapshot: Snapshot, change: Change): Promise<RoomState | undefined> {
    const old = stateOf(snapshot);
    const [room, seats] = [{ ...old.room }, old.seats.map((seat) => ({ ...seat }))];
    const state = { room, seats };
    const extra = await change(state);
    if (room.use !== "class" && room.usedAt - room.renewedAt >= RENEW_MS) {
      // The room's own key goes last: if this is cut short, the next request does it again.
      const renewed = { ...old.room, usedAt: room.usedAt, renewedAt: room.usedAt };
      await this.renewKeys(old);
      await this.#commit(room, [snapshot[0]], [{ key: snapshot[0].key, value: renewed }]);
      return undefined;
    }
    const changed = [room, ...seats].flatMap((value, id) => {
      const { value: before, versionstamp = null } = snapshot[id] ?? {};
      const isSame = value === room
        ? JSON.stringify(room) === JSON.stringify(before)
        : value.revision === before?.revision;
      return isSame ? [] : [{ key: liveKey(room.code, id), versionstamp, value }];
    });
    if (changed.length === 0) return state;
    const read = [...changed, ...extra?.read ?? []];
    const isStored = await this.#commit(room, read, [...changed, ...extra?.writes ?? []]);
    // Scores can wait for the next refresh. Anything else is shown at once.
    if (changed[0]?.value === room) this.#cached(room.code).snapshot = undefined;
    return isStored ? state : undefined;
  }

  /** Makes the write that is given for each key under `prefix`. One that has just changed is read anew. */
  async #rewrite(
    room: Room,
    prefix: Deno.KvKey,
    writeFor: (found: Found<unknown>) => Write | undefined,
  ): Promise<void> {
    let selector: Deno.KvListSelector = { prefix };
    for (;;) {
      const found = await retrying(async () => {
        const found = await this.services.store.entries(selector, BATCH);
        const writes = found.flatMap((entry) => writeFor(entry) ?? []);
        const read = found.filter(({ key }) => writes.some((write) => write.key === key));
        return writes.length === 0 || await this.#commit(room, read, writes) ? found : undefined;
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
    const entries = await store.entries({ prefix: liveKey(code) }, 1 + MAX_SEATS);
    // Key 0 holds the room, and each other a seat.
    const snapshot = entries as unknown as Snapshot;
    // The store deletes an expired value when it likes, so its age is checked here.
    const isAlive = entries[0]?.key.at(-1) === 0 && now() < endOf(snapshot[0].value);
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
    const cached = { readAt: now, turn: Promise.resolve(), memos: new Map() };
    this.#cache.set(code, cached);
    return cached;
  }

  #commit(
    room: Room,
    read: readonly Deno.AtomicCheck[],
    writes: readonly Write[],
  ): Promise<boolean> {
    const life = room.use === "class" ? room.endsAt - this.services.now() : ROOM_LIFE_MS;
    const expireIn = Math.max(0, life) + RENEW_MS;
    const expiring = writes.map(({ key, value }) => ({ key, value, expireIn }));
    return this.services.store.commit(read, expiring);
  }
}

/** The writes that store `value`, however long it is, for `Rooms.text`. */
export function textWrites(code: string, id: number | undefined, value: unknown): Write[] {
  const text = JSON.stringify(value);
  return Array.from({ length: Math.ceil(text.length / PART_LENGTH) }, (_, part) => ({
    key: [...textKey(code, id), part],
    value: text.slice(part * PART_LENGTH, (part + 1) * PART_LENGTH),
  }));
}

export function erased({ key }: { readonly key: Deno.KvKey }): Write {
  return { key, value: undefined };
}

/** A class ends on its teacher's date, and any other room when it has long been unused. */
export function endOf(room: Room): number {
  return room.use === "class" ? room.endsAt : room.usedAt + ROOM_LIFE_MS;
}

function isRoomKey(key: Deno.KvKey): boolean {
  return key[2] === "live" && key[3] === 0;
}

export function cardKeysOf(seats: readonly Seat[]): Deno.KvKey[] {
  return seats.flatMap(({ pupil }) => pupil ? [cardKey(pupil.card)] : []);
}

function stateOf([room, ...seats]: Snapshot): RoomState {
  return { room: room.value, seats: seats.map(({ value }) => value) };
}

function notFound(): ApiError {
  return new ApiError("not-found", "There is no room with this code. It may have been deleted.", {
    reason: "no-room",
  });
}
