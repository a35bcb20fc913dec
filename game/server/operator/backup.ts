/**
 * Everything but the boards, as a backup holds it. It is read while the server runs, and no store
 * offers a snapshot, so each part that must agree with itself is read again until it has not changed meanwhile.
 */
import type { KeysRecord } from "../../formats/api/archive.ts";
import { DUEL_LIFE_MS } from "../../formats/api/duels.ts";
import type { Duel } from "../duels/duel.ts";
import { liveKey, roomKey } from "../rooms/keys.ts";
import type { Room, Seat } from "../rooms/room.ts";
import { cardKeysOf, endOf, RENEW_MS } from "../rooms/rooms.ts";
import type { Identity } from "../secrets.ts";
import { retrying, type Store, storedSize } from "../storage/store.ts";

/** A key and its value. */
type Pair = KeysRecord["keys"][number];

/** The parts of a room that change only in a commit with a seat. The rest change with the room. */
const SEAT_PARTS = ["run", "sheet"];

/** A record is one commit, and one line of a backup. */
const RECORD = { keys: 100, bytes: 32_000 };

const PAGE_RECORDS = 50;

/** The next records after the duel or room `after`, such as "room/BCDFGHJK", and where they end. */
export async function backupPage(
  store: Store,
  after: string,
  now: number,
): Promise<{ records: KeysRecord[]; next?: string }> {
  const identity = (await store.get<Identity>(["keyring"])).value;
  const records = after || !identity ? [] : await keyringRecords(store);
  const [lastKind = "", lastCode = ""] = after.split("/");
  for (const kind of ["duel", "room"].filter((kind) => kind >= lastKind)) {
    for await (const code of store.names([kind], kind === lastKind ? lastCode : "")) {
      const own =
        await (kind === "duel" ? duelRecords(store, code) : roomRecords(store, code, identity));
      records.push(...own.filter(({ expiresAt = Infinity }) => expiresAt > now));
      if (records.length >= PAGE_RECORDS) return { records, next: `${kind}/${code}` };
    }
  }
  return { records };
}

/** Writes a record, unless its time is up or the store has what it belongs to. Says whether it did. */
export async function restoreKeys(store: Store, record: KeysRecord, now: number): Promise<boolean> {
  const expireIn = record.expiresAt && record.expiresAt - now;
  if (expireIn !== undefined && expireIn <= 0) return false;
  return await store.commit(
    record.unless.map((key) => ({ key, versionstamp: null })),
    record.keys.map(([key, value]) => ({ key, value, expireIn })),
  );
}

/** A store that has an identity keeps it, and also accepts what a restored one has signed. */
async function keyringRecords(store: Store): Promise<KeysRecord[]> {
  const all = (await store.all<Identity>(["keyring"])).map(({ value }) => value);
  const named = all.map((identity): Pair => [["keyring", identity.secret.slice(0, 8)], identity]);
  return [pairOf(["keyring"], all[0]), ...named].map((pair) => ({
    unless: [pair[0]],
    keys: [pair],
  }));
}

async function duelRecords(store: Store, code: string): Promise<KeysRecord[]> {
  const key = ["duel", code];
  const duel = (await store.get<Duel>(key)).value;
  if (!duel) return [];
  const expiresAt = Math.max(...duel.players.map(({ seenAt }) => seenAt)) + DUEL_LIFE_MS;
  return [{ unless: [key], expiresAt, keys: [[key, duel]] }];
}

/** The room's own key is written last, so a restore that is cut short shows no half of a room. */
async function roomRecords(store: Store, code: string, identity?: Identity): Promise<KeysRecord[]> {
  const under = (...parts: Deno.KvKey): Deno.KvKey => [...roomKey(code), ...parts];
  const pairs: Pair[] = [];
  const seats: Seat[] = [];
  for (let id = 1;; id++) {
    const parts = () => Promise.resolve(SEAT_PARTS.map((part) => under(part, id)));
    const seat = await readConsistent<Seat>(store, liveKey(code, id), parts);
    if (!seat.value) break;
    seats.push(seat.value);
    pairs.push(...seat.pairs, pairOf(liveKey(code, id), seat.value));
  }
  // It is read after the seats, and so has every round that they have played.
  const key = liveKey(code, 0);
  const { value: room, pairs: rest } = await readConsistent<Room>(store, key, async () => {
    const names = await Array.fromAsync(store.names(under()));
    return names.filter((name) => !["live", ...SEAT_PARTS].includes(name)).map((name) =>
      under(name)
    );
  });
  if (!room) return [];

  const own = pairOf(key, { dealer: identity?.secret, ...room });
  const common = { unless: [own[0]], expiresAt: endOf(room) + RENEW_MS };
  // A card may have moved to another class meanwhile, with the class's file.
  const cards = cardKeysOf(seats).map((card) => pairOf(card, code));
  return [
    ...inRecords([...pairs, ...rest]).map((keys) => ({ ...common, keys })),
    ...cards.map((card) => ({ ...common, unless: [own[0], card[0]], keys: [card] })),
    { ...common, keys: [own] },
  ];
}

/** The value of `key`, and all that is at or under each of `parts`, as they were at one moment. */
function readConsistent<T>(
  store: Store,
  key: Deno.KvKey,
  parts: () => Promise<Deno.KvKey[]>,
): Promise<{ value: T | undefined; pairs: Pair[] }> {
  return retrying(async () => {
    const { value, versionstamp } = await store.get<T>(key);
    const pairs: Pair[] = [];
    for (const part of value ? await parts() : []) {
      pairs.push(...(await store.all(part)).map(({ key, value }) => pairOf(key, value)));
    }
    return (await store.get(key)).versionstamp === versionstamp ? { value, pairs } : undefined;
  });
}

function inRecords(pairs: readonly Pair[]): Pair[][] {
  const records: Pair[][] = [];
  let bytes = 0;
  for (const pair of pairs) {
    const size = storedSize([{ key: pair[0], value: pair[1] }]);
    const last = records.at(-1);
    const fits = last && last.length < RECORD.keys && bytes + size <= RECORD.bytes;
    if (fits) last.push(pair);
    else records.push([pair]);
    bytes = fits ? bytes + size : size;
  }
  return records;
}

function pairOf(key: Deno.KvKey, value: unknown): Pair {
  // The server's keys are all made of strings and numbers.
  return [key as Pair[0], value];
}
