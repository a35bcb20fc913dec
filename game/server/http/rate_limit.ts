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
  /** What strangers ask of a duel or a room and are refused: all that may be a guess at a code. */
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
  /** The bytes of new rooms and duels in an hour: 500 with a week's list. Junk uses up nothing else. */
  roomBytes: 2 * 2 ** 20,
} as const;

export type RequestKind = keyof typeof RATE_LIMITS;
export type RateLimits = Readonly<Record<RequestKind, number>>;

const MINUTE_MS = 60_000;

const LONGER_WINDOWS: Partial<Record<RequestKind, number>> = {
  bytes: DAY_MS,
  seatBytes: DAY_MS,
  seats: HOUR_MS,
  roomBytes: HOUR_MS,
};

/** Beyond this many counters a window starts again, so that a flood cannot fill the memory. */
const MAX_COUNTERS = 100_000;

/** What each address has used since the window began. */
interface Window {
  readonly counts: Map<string, number>;
  readonly salt: string;
  readonly end: number;
}

/**
 * Counts what each address uses. Each instance counts for itself: this is a brake, not a record.
 * Addresses are hashed with a salt that is thrown away with the counts.
 */
export class RateLimiter {
  readonly #windows = new Map<RequestKind, Window>();

  constructor(readonly limits: RateLimits, readonly now: () => number) {}

  /** Whether `address`, or a seat, has `amount` of this kind left. */
  allows(kind: RequestKind, address: string, amount = 1): boolean {
    const window = this.#window(kind);
    return (window.counts.get(counterFor(kind, address, window)) ?? 0) + amount <=
      this.limits[kind];
  }

  /** Throws if it has not. */
  check(kind: RequestKind, address: string, amount = 1): void {
    if (this.allows(kind, address, amount)) return;
    const retryAfter = Math.ceil((this.#window(kind).end - this.now()) / 1000);
    if (kind === "bytes") {
      const message = "This network has stored all that it may in a day. Try again tomorrow.";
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
    const window = this.#window(kind);
    const counter = counterFor(kind, address, window);
    window.counts.set(counter, Math.max(0, (window.counts.get(counter) ?? 0) + amount));
  }

  #window(kind: RequestKind): Window {
    let window = this.#windows.get(kind);
    if (!window || this.now() >= window.end || window.counts.size >= MAX_COUNTERS) {
      const end = this.now() + (LONGER_WINDOWS[kind] ?? MINUTE_MS);
      window = { counts: new Map(), salt: crypto.randomUUID(), end };
      this.#windows.set(kind, window);
    }
    return window;
  }
}

function counterFor(kind: RequestKind, address: string, { salt }: Window): string {
  // A seat is named by a hash already.
  return kind === "seat" || kind === "seatBytes"
    ? address
    : digest(`${salt} ${networkOf(address)}`);
}

/** One household has a whole /64 of IPv6 addresses, so that counts as one. */
export function networkOf(address: string): string {
  if (!address.includes(":") || address.includes(".")) return address;
  const [head = [], tail = []] = address.split("::").map((part) => part ? part.split(":") : []);
  const zeros = Array<string>(Math.max(0, 8 - head.length - tail.length)).fill("0");
  return [...head, ...zeros, ...tail].slice(0, 4).join(":");
}
