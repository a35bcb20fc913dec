import { DAY_MS, HOUR_MS } from "../../formats/api/calendar.ts";
import { ApiError } from "../../formats/api/protocol.ts";
import { digest } from "../secrets.ts";

/**
 * Requests a minute from one address, which may all come at once. A school of 400 shares an
 * address, and each figure is several times what it can use.
 */
export const RATE_LIMITS = {
  read: 6000,
  ticket: 2400,
  score: 2400,
  /** Refused requests from those with no seat in a duel or a room: each may be a guess at a code. */
  lobby: 2400,
  /** Plays, and waiting for the rival's. */
  duel: 12_000,
  /** All that a room's host and players ask once they are in. */
  room: 40_000,
  /** What one seat can ask whatever else comes from its address. A page asks about 70 at most. */
  seat: 120,
  /** Requests to the operator's routes with a wrong token. */
  guess: 10,
  /** Not requests a minute, but bytes stored in a day: 25 ranked runs for each of the 400. */
  bytes: 32 * 2 ** 20,
  /** Likewise, what one seat's runs can store in a day before its address pays: 25 rounds. */
  seatBytes: 32 * 2 ** 10,
  /** New seats in an hour. */
  seats: 1200,
  /** The bytes of new rooms and duels in an hour: 500 rooms, each with a week's list. */
  roomBytes: 2 * 2 ** 20,
} as const;

export type RequestKind = keyof typeof RATE_LIMITS;
export type RateLimits = Readonly<Record<RequestKind, number>>;

const MINUTE_MS = 60_000;

const LONGER_PERIODS: Partial<Record<RequestKind, number>> = {
  bytes: DAY_MS,
  seatBytes: DAY_MS,
  seats: HOUR_MS,
  roomBytes: HOUR_MS,
};

/** So that a flood cannot fill the memory. */
export const MAX_COUNTERS = 100_000;

/**
 * Counts what each address uses. What is used comes back evenly over its period, so a flood shuts
 * its neighbours out only while it lasts. Each instance counts for itself, by salted hashes.
 */
export class RateLimiter {
  /** For each counter, the time by which all that it has used will have come back. */
  readonly #restoredAt = new Map<string, number>();
  readonly #salt = crypto.randomUUID();
  #prunedAt = 0;

  constructor(readonly limits: RateLimits, readonly now: () => number) {}

  /** Whether `address`, or a seat, has `amount` of this kind left. */
  allows(kind: RequestKind, address: string, amount = 1): boolean {
    return this.#wait(kind, address, amount) <= 0;
  }

  /** Throws if it has not. */
  check(kind: RequestKind, address: string, amount = 1): void {
    const wait = this.#wait(kind, address, amount);
    if (wait <= 0) return;
    const retryAfter = Math.ceil(Math.min(wait, periodOf(kind)) / 1000);
    if (kind === "bytes") {
      const message = `This network has stored its share for now. Try again in ${retryAfter} s.`;
      throw new ApiError("too-frequent", message, { reason: "storage-quota", retryAfter });
    }
    const message = `Too many requests. Try again in ${retryAfter} s.`;
    throw new ApiError("too-frequent", message, { retryAfter });
  }

  /** Counts `amount`, or throws if it is too much. */
  take(kind: RequestKind, address: string, amount = 1): void {
    this.check(kind, address, amount);
    this.count(kind, address, amount);
  }

  /** Takes `amount` for `work`, and gives it back if that fails. */
  async paying<T>(
    kind: RequestKind,
    address: string,
    amount: number,
    work: () => Promise<T>,
  ): Promise<T> {
    this.take(kind, address, amount);
    try {
      return await work();
    } catch (error) {
      this.count(kind, address, -amount);
      throw error;
    }
  }

  /** Counts what has been used already, or with a minus what was not used after all. */
  count(kind: RequestKind, address: string, amount: number): void {
    const counter = this.#counterFor(kind, address);
    const ms = this.#timeToRestore(kind, counter, amount);
    this.#restoredAt.set(counter, this.now() + ms);
  }

  /** The milliseconds until there is `amount` left. */
  #wait(kind: RequestKind, address: string, amount: number): number {
    return this.#timeToRestore(kind, this.#counterFor(kind, address), amount) - periodOf(kind);
  }

  /** How long all that a counter has used would take to come back, with `amount` more. */
  #timeToRestore(kind: RequestKind, counter: string, amount: number): number {
    const now = this.now();
    // A clock that is set back would put everyone in debt.
    if (now < this.#prunedAt) this.#restoredAt.clear();
    if (this.#restoredAt.size >= MAX_COUNTERS) this.#forgetLightestHalf();
    if (now < this.#prunedAt || now >= this.#prunedAt + MINUTE_MS) this.#prune(now);
    const owed = Math.max(0, (this.#restoredAt.get(counter) ?? 0) - now);
    return amount === 0 ? owed : owed + amount * periodOf(kind) / this.limits[kind];
  }

  #counterFor(kind: RequestKind, address: string): string {
    // A seat is named by a hash already.
    const isSeat = kind === "seat" || kind === "seatBytes";
    return `${kind} ${isSeat ? address : digest(this.#salt + networkOf(address))}`;
  }

  /** Those who owe most are kept, or a flood of new addresses would give back a day's quota. */
  #forgetLightestHalf(): void {
    const counters = [...this.#restoredAt].sort(([, a], [, b]) => a - b);
    for (const [counter] of counters.slice(0, MAX_COUNTERS / 2)) this.#restoredAt.delete(counter);
  }

  #prune(now: number): void {
    this.#prunedAt = now;
    for (const [counter, time] of this.#restoredAt) {
      if (time <= now) this.#restoredAt.delete(counter);
    }
  }
}

function periodOf(kind: RequestKind): number {
  return LONGER_PERIODS[kind] ?? MINUTE_MS;
}

/** One household has a whole /64 of IPv6 addresses, so that counts as one. */
export function networkOf(address: string): string {
  if (!address.includes(":") || address.includes(".")) return address;
  const [head = [], tail = []] = address.split("::").map((part) => part ? part.split(":") : []);
  const zeros = Array<string>(Math.max(0, 8 - head.length - tail.length)).fill("0");
  return [...head, ...zeros, ...tail].slice(0, 4).join(":");
}
