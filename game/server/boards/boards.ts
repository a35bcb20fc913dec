/**
 * The shared boards. A board has `LAST_PLACE` places: a run that reaches none is not stored, and one
 * that is pushed off all its boards is deleted. What was imported, or stored by a release that kept
 * everything, is never deleted.
 */
import type { BoardRecord } from "../../formats/api/archive.ts";
import { type BoardEntry, type BoardName, LAST_PLACE } from "../../formats/api/scores.ts";
import { retrying, type Store, type Write } from "../storage/store.ts";
import { boardKey, boardsOf, rowKey, scoreKey, tallyKey, variantOf } from "./keys.ts";

export type EnteredRun = BoardEntry & { readonly replay: string };

type StoredEntry = BoardEntry | { readonly id: string; readonly removed: true };

type Row = BoardEntry & { readonly evictable?: true };

interface Counted {
  readonly board: BoardName;
  readonly tally: Tally;
  readonly check: Deno.AtomicCheck;
  /** Whether it had to be counted from the rows. */
  readonly isFresh: boolean;
}

/** What became of a record: stored, too low for any of its boards, or refused for its id. */
type Result = "entered" | "unplaced" | "taken";

interface Change {
  readonly checks: readonly Deno.AtomicCheck[];
  readonly writes: readonly Write[];
}

export class Boards {
  /** Entries that share a tally take turns here, rather than race each other in the store. */
  readonly #queues = new Map<string, Promise<unknown>>();

  constructor(readonly store: Store) {}

  /** Puts a new run on those of its boards that have room for it, unless its id is taken. */
  enter(record: EnteredRun): Promise<Result> {
    return this.#change(record, async (counted) => {
      const placed = counted.filter(({ tally }) => hasRoomFor(tally, record.score));
      const eviction = await this.#eviction(placed);
      const own = writesFor(record, placed.map(({ board }) => board), { evictable: true });
      return { ...eviction, writes: placed.length > 0 ? [...own, ...eviction.writes] : [] };
    });
  }

  /** Stores a record for good, whatever its place, unless its id is taken. Says whether it did. */
  async add(record: BoardRecord): Promise<boolean> {
    if (record.removed) {
      const key = ["entry", record.id];
      return await this.store.commit([{ key, versionstamp: null }], [{ key, value: record }]);
    }
    const change = { checks: [], writes: writesFor(record) };
    return await this.#change(record, () => Promise.resolve(change)) === "entered";
  }

  /** Takes an entry off its boards for good. Returns it, or `null` if there is none. */
  remove(id: string): Promise<BoardEntry | null> {
    return retrying(async () => {
      const stored = await this.store.get<StoredEntry>(["entry", id]);
      const entry = stored.value;
      if (!entry || "removed" in entry) return null;
      const isDone = await this.store.commit([stored], [
        { key: stored.key, value: { id, removed: true } },
        { key: ["replay", id], value: undefined },
        ...boardsOf(entry).flatMap((board) => [
          { key: rowKey(board, entry), value: undefined },
          // Written rather than deleted, so that a count which is under way cannot be committed.
          { key: tallyKey(board), value: null },
        ]),
      ]);
      return isDone ? entry : undefined;
    });
  }

  /** The entry with this id; `null` if it was removed, and `undefined` if there is none. */
  async entry(id: string): Promise<BoardEntry | null | undefined> {
    const { value } = await this.store.get<StoredEntry>(["entry", id]);
    return value && "removed" in value ? null : value;
  }

  async replay(id: string): Promise<string | undefined> {
    return (await this.store.get<string>(["replay", id])).value;
  }

  async leaders(board: BoardName, count: number): Promise<BoardEntry[]> {
    return (await this.store.list<Row>({ prefix: boardKey(board) }, count)).map(entryIn);
  }

  /** Up to `count` entries on one side of where `entry` stands or would stand, the nearest first. */
  async beside(
    board: BoardName,
    entry: BoardEntry,
    side: "above" | "below",
    count: number,
  ): Promise<BoardEntry[]> {
    const [prefix, key] = [boardKey(board), rowKey(board, entry)];
    const range = side === "above" ? { prefix, end: key } : { prefix, start: [...key, ""] };
    return (await this.store.list<Row>(range, count, { reverse: side === "above" })).map(entryIn);
  }

  /** The entry's place, from 1, or `null` if that is below `LAST_PLACE`. */
  async placeOf(board: BoardName, entry: BoardEntry): Promise<number | null> {
    const { tally } = await this.#count(board);
    const first = tally.filter((score) => score > entry.score).length;
    const last = tally.lastIndexOf(entry.score);
    const [prefix, key] = [scoreKey(board, entry.score), rowKey(board, entry)];
    if (first === LAST_PLACE || !(await this.store.get(key)).value) return null;
    if (entry.score === cutoffOf(tally)) {
      // The tally may stop in the middle of these equal scores, so they are counted from the top.
      const older = await this.store.list({ prefix, end: key }, LAST_PLACE - first);
      return first + older.length < LAST_PLACE ? first + older.length + 1 : null;
    }
    if (last <= first) return first + 1;
    // A run that was just entered is the last of its equals, so it is cheapest to count from there.
    const newer = await this.store.list({ prefix, start: [...key, ""] }, last - first);
    return last - newer.length + 1;
  }

  /** Up to `count` records in the order of their ids, starting after the id `after`. */
  async records(after: string, count: number): Promise<BoardRecord[]> {
    const range = { prefix: ["entry"], start: ["entry", `${after}\0`] };
    return Promise.all((await this.store.list<StoredEntry>(range, count)).map(async (entry) => {
      if ("removed" in entry) return entry;
      const replay = await this.replay(entry.id);
      return replay === undefined ? { id: entry.id, removed: true } : { ...entry, replay };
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

  /** Commits what `plan` makes of the entry's tallies, and brings those up to date with it. */
  #change(
    entry: BoardEntry,
    plan: (counted: readonly Counted[]) => Promise<Change>,
  ): Promise<Result> {
    const attempt = async (): Promise<Result | undefined> => {
      const [free, ...counted] = await Promise.all([
        this.store.get(["entry", entry.id]),
        ...boardsOf(entry).map((board) => this.#count(board)),
      ]);
      if (free.value) return "taken";
      const { checks, writes } = await plan(counted);
      const changed = counted.filter(({ tally, isFresh }) =>
        isFresh || hasRoomFor(tally, entry.score)
      );
      const tallies = changed.map(({ check, tally }) => (
        { key: check.key, value: packTally(withScore(tally, entry.score)) }
      ));
      const isDone = writes.length + tallies.length === 0 || await this.store.commit(
        [free, ...checks, ...changed.map(({ check }) => check)],
        [...writes, ...tallies],
      );
      if (isDone) return writes.length > 0 ? "entered" : "unplaced";
    };
    const queue = `${variantOf(entry)} ${entry.difficulty} ${entry.daily !== null}`;
    const turn = Promise.allSettled([this.#queues.get(queue)]).then(() => retrying(attempt));
    this.#queues.set(queue, turn);
    return turn;
  }

  async #count(board: BoardName): Promise<Counted> {
    const check = await this.store.get<number[] | null>(tallyKey(board));
    const tally = check.value
      ? unpackTally(check.value)
      : (await this.leaders(board, LAST_PLACE)).map(({ score }) => score);
    return { board, tally, check, isFresh: !check.value };
  }

  /** Deletes the last row of each board that is full, and any entry that is then left with none. */
  async #eviction(counted: readonly Counted[]): Promise<Change> {
    const lastRows = await Promise.all(counted.map(({ board, tally }) => {
      const cutoff = cutoffOf(tally);
      if (cutoff === undefined) return [];
      return this.store.entries<Row>({ prefix: scoreKey(board, cutoff) }, 1, { reverse: true });
    }));
    const evicted = lastRows.flat().filter(({ value }) => value.evictable);
    const keys = evicted.map(({ key }) => key);
    const checks: Deno.AtomicCheck[] = [];
    for (const { value: entry } of evicted) {
      const rows = await Promise.all(
        boardsOf(entry).map((board) => rowKey(board, entry))
          .filter((key) => !keys.some((gone) => gone.join() === key.join()))
          .map((key) => this.store.get(key)),
      );
      checks.push(...rows);
      if (rows.every(({ value }) => !value)) keys.push(["entry", entry.id], ["replay", entry.id]);
    }
    return { checks, writes: keys.map((key) => ({ key, value: undefined })) };
  }
}

/** An entry's own keys, without its boards' tallies. */
export function writesFor(
  { replay, ...entry }: EnteredRun,
  boards: readonly BoardName[] = boardsOf(entry),
  mark: Pick<Row, "evictable"> = {},
): Write[] {
  return [
    { key: ["entry", entry.id], value: entry },
    { key: ["replay", entry.id], value: replay },
    ...boards.map((board) => ({ key: rowKey(board, entry), value: { ...entry, ...mark } })),
  ];
}

function entryIn({ evictable: _, ...entry }: Row): BoardEntry {
  return entry;
}

/**
 * The scores of a board's first `LAST_PLACE` entries, best first. It is one small value, so a place
 * is found without reading the entries above it.
 */
type Tally = readonly number[];

/** Each score is stored as its drop from the one before, which is mostly one digit. */
function packTally(tally: Tally): number[] {
  return tally.map((score, index) => index === 0 ? score : (tally[index - 1] ?? 0) - score);
}

function unpackTally(packed: readonly number[]): Tally {
  let score = 0;
  return packed.map((drop, index) => score = index === 0 ? drop : score - drop);
}

/** The score in the last place, if every place is taken. A new entry has to beat it. */
function cutoffOf(tally: Tally): number | undefined {
  return tally[LAST_PLACE - 1];
}

function hasRoomFor(tally: Tally, score: number): boolean {
  return score > (cutoffOf(tally) ?? -1);
}

function withScore(tally: Tally, score: number): Tally {
  return [...tally, score].sort((a, b) => b - a).slice(0, LAST_PLACE);
}
