/**
 * The boards in the store:
 *
 *     ["entry", id]                                  the entry, or the mark of its removal
 *     ["replay", id]                                 its replay
 *     ["board", ...name, TOP - score, time, id]      the entry again, in the order of its board
 *
 * A new entry writes only keys of its own, so entries never contend, and the leaders are the first
 * keys of a range, however long the board.
 */
import type { BoardRecord } from "../../formats/api/archive.ts";
import { HOUR_MS, utcDate, weekOf } from "../../formats/api/calendar.ts";
import { type BoardName, type Entry, LAST_PLACE } from "../../formats/api/scores.ts";
import { retrying, type Store, type Write } from "../store.ts";

type Filed = Entry | { readonly id: string; readonly removed: true };

/** How long a board's last counted score is trusted. Only a removal can lower it. */
const CUTOFF_MS = HOUR_MS;

export function boardsOf({ game, difficulty, daily, at }: Entry): BoardName[] {
  if (daily) return [{ game, difficulty, period: "daily", date: daily }];
  return [
    { game, difficulty, period: "all", date: null },
    { game, difficulty, period: "week", date: weekOf(utcDate(at)) },
  ];
}

export function isOnBoard(entry: Entry, board: BoardName): boolean {
  return boardsOf(entry).some((own) => boardKey(own).join() === boardKey(board).join());
}

export class Boards {
  /** On a busy board most runs are below the last counted place. This says so without a read. */
  readonly #cutoffs = new Map<string, number>();
  #cutoffsExpire = 0;

  constructor(readonly store: Store, readonly now: () => number = Date.now) {}

  /** Files a record, unless its id is taken. Says whether it did. */
  async add(record: BoardRecord): Promise<boolean> {
    const key = ["entry", record.id];
    const writes = record.removed ? [{ key, value: record }] : writesFor(record);
    return await this.store.commit([{ key, versionstamp: null }], writes);
  }

  /** Takes an entry off its boards for good. Returns it, or `null` if there is none. */
  remove(id: string): Promise<Entry | null> {
    return retrying(async () => {
      const filed = await this.store.get<Filed>(["entry", id]);
      const entry = filed.value;
      if (!entry || "removed" in entry) return null;
      const keys = [["replay", id], ...boardsOf(entry).map((board) => rowKey(board, entry))];
      const isDone = await this.store.commit([filed], [
        { key: filed.key, value: { id, removed: true } },
        ...keys.map((key) => ({ key, value: undefined })),
      ]);
      this.#cutoffs.clear();
      return isDone ? entry : undefined;
    });
  }

  async entry(id: string): Promise<Entry | undefined> {
    const { value } = await this.store.get<Filed>(["entry", id]);
    return value && !("removed" in value) ? value : undefined;
  }

  async replay(id: string): Promise<string | undefined> {
    return (await this.store.get<string>(["replay", id])).value;
  }

  leaders(board: BoardName, count: number): Promise<Entry[]> {
    return this.store.list<Entry>({ prefix: boardKey(board) }, count);
  }

  /** The entry's place, from 1, or `null` if that is below `LAST_PLACE`. */
  async placeOf(board: BoardName, entry: Entry): Promise<number | null> {
    if (this.now() >= this.#cutoffsExpire) {
      this.#cutoffs.clear();
      this.#cutoffsExpire = this.now() + CUTOFF_MS;
    }
    const prefix = boardKey(board);
    if (entry.score < (this.#cutoffs.get(prefix.join()) ?? 0)) return null;
    const above = await this.store.list<Entry>({ prefix, end: rowKey(board, entry) }, LAST_PLACE);
    const last = above[LAST_PLACE - 1];
    if (!last) return above.length + 1;
    this.#cutoffs.set(prefix.join(), last.score);
    return null;
  }

  /** Up to `count` records in the order of their ids, starting after the id `after`. */
  async records(after: string, count: number): Promise<BoardRecord[]> {
    const range = { prefix: ["entry"], start: ["entry", `${after}\0`] };
    return Promise.all((await this.store.list<Filed>(range, count)).map(async (filed) => {
      if ("removed" in filed) return filed;
      const replay = await this.replay(filed.id);
      return replay === undefined ? { id: filed.id, removed: true } : { ...filed, replay };
    }));
  }

  /** Adds the records that are new, and removes what they say was removed. Counts the changes. */
  async merge(records: readonly BoardRecord[]): Promise<number> {
    let changes = 0;
    for (const record of records) {
      if (await this.add(record) || (record.removed && await this.remove(record.id))) changes++;
    }
    return changes;
  }
}

export function writesFor({ replay, ...entry }: Entry & { readonly replay: string }): Write[] {
  return [
    { key: ["entry", entry.id], value: entry },
    { key: ["replay", entry.id], value: replay },
    ...boardsOf(entry).map((board) => ({ key: rowKey(board, entry), value: entry })),
  ];
}

function boardKey({ game, difficulty, period, date }: BoardName): Deno.KvKey {
  return ["board", game, difficulty, period, date ?? ""];
}

/** Higher scores first, and of equal ones the older. Negating would make 0 into -0, another key. */
function rowKey(board: BoardName, { score, at, id }: Entry): Deno.KvKey {
  return [...boardKey(board), Number.MAX_SAFE_INTEGER - score, at, id];
}
