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
import { type Found, retrying, type Versioned, type Write } from "../storage/store.ts";
import { cardKey, liveKey, planKey, roomKey, runsKey, sheetKey, textKey } from "./keys.ts";
import { changeRoom, changeSeat, MAX_SEATS, type Room, type RoomState, type Seat } from "./room.ts";

const REFRESH_MS = 1000;

/** The keys of a room in use are written again this often, so that none expires before it does. */
export const RENEW_MS = DAY_MS;

/** Ten values of the largest size fit in one commit. */
const BATCH = 10;

/** A value holds 64 KiB, and a character takes up to three bytes. Long texts are cut into such parts. */
const PART_LENGTH = 20_000;

const FORGET_MS = 60_000;

const MAX_PLAN_KEYS = 1000;

/** Changes `state`, through `changeRoom` and `changeSeat`. It may give further keys to write. */
export type Change = (state: RoomState) => void | Extra | Promise<Extra | void>;

export interface Extra {
  readonly read?: readonly Deno.AtomicCheck[];
  readonly writes: readonly Write[];
  /** About how much the store grows by, if the caller is to pay for that. */
  readonly bytes?: number;
}

interface Snapshot extends RoomState {
  /** As they were read: the room, then its seats. */
  readonly entries: readonly Found<Room | Seat>[];
}

interface Cached {
  readAt: number;
  snapshot?: Promise<Snapshot>;
  last?: Snapshot;
  /** What has been read or worked out, by name, with the revision that it holds for. */
  readonly memos: Map<string, { readonly revision: number; readonly value: unknown }>;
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
  read(code: string): Promise<RoomState> {
    return this.#snapshot(code);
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
  memo<T>(code: string, name: string, revision: number, make: () => T): T {
    const { memos } = this.#cached(code);
    const known = memos.get(name);
    // A name is only ever used for one type of value.
    if (known?.revision === revision) return known.value as T;
    const value = make();
    memos.set(name, { revision, value });
    if (value instanceof Promise) value.catch(() => memos.delete(name));
    return value;
  }

  /** What `textWrites` stored. It never changes. */
  text(code: string, id: number | undefined): Promise<unknown> {
    const { store } = this.services;
    return this.memo(code, `text ${id}`, 0, async () => {
      const parts = (await store.all(textKey(code, id))).map(({ value }) => value);
      if (parts.length === 0) throw notFound();
      // Settings may also have been stored whole.
      return typeof parts[0] === "string" ? JSON.parse(parts.join("")) : parts[0];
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
    for (const id of ids) await this.erase(runsKey(room.code, id));
    const after = await this.update(room.code, (state) => {
      const due = state.seats.filter(({ id, isErasing }) => isErasing && ids.includes(id));
      for (const seat of due) changeSeat(state, seat, { isErasing: undefined });
      return { writes: due.map(({ id }) => erased(sheetKey(room.code, id))) };
    });
    await this.services.store.scrub();
    return after;
  }

  /** Deletes all that is at or under `key`, but for the room's own key. */
  async erase(key: Deno.KvKey): Promise<void> {
    const { store } = this.services;
    for await (const page of store.pages(key, BATCH)) {
      const writes = page.filter(({ key }) => !isRoomKey(key)).map(({ key }) => erased(key));
      if (writes.length > 0) await store.commit([], writes);
    }
  }

  /** The seats go first, so that no run can be written; the room last, so that a retry finds it. */
  async delete(code: string): Promise<void> {
    const { store } = this.services;
    const { seats } = await this.update(code, ({ room }) => changeRoom(room, { locked: true }));
    await store.commit(
      [],
      [...seats.map(({ id }) => liveKey(code, id)), ...cardKeysOf(seats)].map(erased),
    );
    await this.erase(roomKey(code));
    await store.commit([], [erased(liveKey(code, 0))]);
    this.#cache.delete(code);
    await store.scrub();
  }

  /** Gives every key but the room's own the life that `room` has. A table's runs are left to expire. */
  async renewKeys({ room, seats }: RoomState): Promise<void> {
    const { store } = this.services;
    const mayExpire = (key: Deno.KvKey): boolean => room.use === "table" && key[2] === "run";
    for await (const page of store.pages(roomKey(room.code), BATCH)) {
      let due: Versioned<unknown>[] = page.filter(({ key }) => !isRoomKey(key) && !mayExpire(key));
      await retrying(async () => {
        if (due.length === 0 || await this.#commit(room, due, due)) return true;
        due = await Promise.all(due.map(({ key }) => store.get(key)));
      });
    }
    const cards = cardKeysOf(seats).map((key) => ({ key, value: room.code }));
    if (cards.length > 0) await this.#commit(room, [], cards);
  }

  /** Gives the new state, or `undefined` if the keys have changed since they were read. */
  async #apply(old: Snapshot, change: Change): Promise<RoomState | undefined> {
    const [room, seats] = [{ ...old.room }, [...old.seats]];
    const state = { room, seats };
    const extra = await change(state);
    const entry = (id: number, value: Room | Seat): Versioned<Room | Seat> => (
      { key: liveKey(room.code, id), versionstamp: old.entries[id]?.versionstamp ?? null, value }
    );
    if (room.use !== "class" && room.usedAt - room.renewedAt >= RENEW_MS) {
      // The room's own key goes last: if this is cut short, the next request does it again.
      const renewed = [entry(0, { ...old.room, usedAt: room.usedAt, renewedAt: room.usedAt })];
      await this.renewKeys(old);
      await this.#commit(room, renewed, renewed);
      return undefined;
    }
    const changed = seats.filter((seat, index) => seat !== old.seats[index])
      .map((seat) => entry(seat.id, seat));
    const isRoomChanged = room.revision !== old.room.revision || room.usedAt !== old.room.usedAt;
    if (isRoomChanged) changed.push(entry(0, room));
    if (changed.length === 0) return state;
    const read = [...changed, ...extra?.read ?? []];
    const isStored = await this.#commit(room, read, [...changed, ...extra?.writes ?? []]);
    // Scores can wait for the next refresh. Anything else is shown at once.
    if (isRoomChanged) this.#cached(room.code).snapshot = undefined;
    return isStored ? state : undefined;
  }

  #snapshot(code: string): Promise<Snapshot> {
    const cached = this.#cached(code);
    const now = this.services.now();
    if (cached.snapshot && now < cached.readAt + REFRESH_MS) return cached.snapshot;
    cached.readAt = now;
    return cached.snapshot = this.#load(code, cached.last).then(
      (read) => cached.last = read,
      (error) => {
        this.#cache.delete(code);
        throw error;
      },
    );
  }

  async #load(code: string, last: Snapshot | undefined): Promise<Snapshot> {
    const { store, now } = this.services;
    const known = last?.entries;
    const entries = await store.entries({ prefix: liveKey(code) }, 1 + MAX_SEATS, { known });
    // Key 0 holds the room, and each other a seat.
    const [room, ...seats] = entries.map(({ value }) => value) as [Room, ...Seat[]];
    // The store deletes an expired value when it likes, so its age is checked here.
    if (entries[0]?.key.at(-1) !== 0 || now() >= endOf(room)) throw notFound();
    return { room, seats, entries };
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

export function erased(key: Deno.KvKey): Write {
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

function notFound(): ApiError {
  return new ApiError("not-found", "There is no room with this code. It may have been deleted.", {
    reason: "no-room",
  });
}
