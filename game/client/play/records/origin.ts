import type { Claim } from "../../../formats/api/scores.ts";
import type { Origin, RunRecord } from "../../../formats/saves/runs.ts";

export type { Origin };

/** A seed, with where it came from. The origin is saved with the run, and comes back on resume. */
export interface Draw {
  readonly seed: number;
  /** Left out, it is the newest. */
  readonly edition?: number;
  readonly origin: Origin;
}

/** A run's right to be ranked, and the time from which the server counts its length. */
export interface Ranking {
  readonly claim: Claim;
  readonly since: number;
}

/** The first attempt at the daily of `date`. */
export function dailyOrigin(date: string): Origin {
  return { kind: "daily", date };
}

/** Any other run on that daily's letters. */
export function practiceOrigin(date: string): Origin {
  return { kind: "practice", date };
}

/** The date of the daily whose first attempt a run is, if it is one. */
export function dailyDateOf({ kind, date }: Origin): string | undefined {
  return kind === "daily" ? String(date) : undefined;
}

export function practiceDateOf({ kind, date }: Origin): string | undefined {
  return kind === "practice" ? String(date) : undefined;
}

/** Left out if the shared boards would not take the run. */
export function rankingOf({ origin, rankable }: RunRecord): Ranking | undefined {
  if (!rankable) return undefined;
  const daily = dailyDateOf(origin);
  if (daily) return { claim: { daily }, since: 0 };
  if (origin.kind !== "server") return undefined;
  return { claim: { ticket: String(origin.ticket) }, since: Number(origin.fetchedAt) };
}
