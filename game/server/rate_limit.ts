import { ApiError } from "../formats/api/protocol.ts";
import { digest, randomSeed } from "./secrets.ts";

/**
 * Requests a minute from one address, which may all come at once. A class of thirty shares an
 * address, and each figure is several times what it can use.
 */
export const RATE_LIMITS = {
  read: 3000,
  ticket: 600,
  score: 600,
  /** Making, looking up and joining duels: all that takes a guessed code. */
  lobby: 600,
  /** Plays, and waiting for the rival's. */
  duel: 12_000,
  /** Requests to the operator's routes with a wrong token. */
  guess: 10,
} as const;

export type RequestKind = keyof typeof RATE_LIMITS;
export type RateLimits = Readonly<Record<RequestKind, number>>;

const WINDOW_MS = 60_000;

/** Beyond this many counters the minute starts again, so that a flood cannot fill the memory. */
const MOST_COUNTERS = 100_000;

/**
 * Counts requests a minute at a time. Each instance counts for itself: this is a brake, not a
 * record. Addresses are hashed with a salt that is thrown away with the counts.
 */
export class RateLimiter {
  readonly #counts = new Map<string, number>();
  #salt = "";
  #windowEnd = 0;

  constructor(readonly limits: RateLimits, readonly now: () => number) {}

  /** Throws if `address` has had all its requests of this kind. */
  check(kind: RequestKind, address: string): void {
    if ((this.#counts.get(this.#counter(kind, address)) ?? 0) < this.limits[kind]) return;
    const seconds = Math.ceil((this.#windowEnd - this.now()) / 1000);
    throw new ApiError("too-frequent", `Too many requests. Try again in ${seconds} s.`, seconds);
  }

  /** Counts a request, or throws if it is one too many. */
  take(kind: RequestKind, address: string): void {
    this.check(kind, address);
    const counter = this.#counter(kind, address);
    this.#counts.set(counter, (this.#counts.get(counter) ?? 0) + 1);
  }

  #counter(kind: RequestKind, address: string): string {
    if (this.now() >= this.#windowEnd || this.#counts.size >= MOST_COUNTERS) {
      this.#counts.clear();
      this.#salt = `${randomSeed()}.${randomSeed()}.${randomSeed()}`;
      this.#windowEnd = this.now() + WINDOW_MS;
    }
    return digest(`${this.#salt} ${kind} ${networkOf(address)}`);
  }
}

/** One household has a whole /64 of IPv6 addresses, so that counts as one. */
export function networkOf(address: string): string {
  if (!address.includes(":") || address.includes(".")) return address;
  const [head = [], tail = []] = address.split("::").map((part) => part ? part.split(":") : []);
  const zeros = Array<string>(Math.max(0, 8 - head.length - tail.length)).fill("0");
  return [...head, ...zeros, ...tail].slice(0, 4).join(":");
}
