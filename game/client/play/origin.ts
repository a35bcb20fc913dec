import type { Claim } from "../../formats/api/scores.ts";
import type { Origin } from "../../formats/saves/unfinished_run.ts";
import { takeTicket } from "../features/boards/tickets.ts";

export type { Origin };

/** A seed, with where it came from. The origin is saved with the run, and comes back on resume. */
export interface Draw {
  readonly seed: number;
  readonly origin: Origin;
}

/** A run's right to be ranked, and the time from which the server counts its length. */
export interface Ranking {
  readonly claim: Claim;
  readonly since: number;
}

/** A seed from the server if one is at hand, and otherwise one of the device's own. */
export function drawSeed(): Draw {
  const held = takeTicket();
  if (held) {
    const { seed, ticket, fetchedAt } = held;
    return { seed, origin: { kind: "server", ticket, fetchedAt } };
  }
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  return { seed, origin: { kind: "device" } };
}

export function dailyOrigin(date: string): Origin {
  return { kind: "daily", date };
}

/** The date of the daily that a run is, if it is one. */
export function dailyDateOf({ kind, date }: Origin): string | undefined {
  return kind === "daily" ? String(date) : undefined;
}

export function rankingOf(origin: Origin): Ranking | undefined {
  const daily = dailyDateOf(origin);
  if (daily) return { claim: { daily }, since: 0 };
  if (origin.kind !== "server") return undefined;
  return { claim: { ticket: String(origin.ticket) }, since: Number(origin.fetchedAt) };
}
