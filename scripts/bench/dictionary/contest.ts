// How contestants are compared. It uses nothing of Deno's, so a browser runs it too.

import type { Figures, Goal, Note } from "../suite.ts";
import { NANOSECONDS, race } from "../timing.ts";

export const OURS = "Letter Rain";

export const aheadOf = (peer: string, must: number | undefined, aim: number): Goal => (
  { of: peer, to: OURS, bound: "at least", must, aim }
);

export const shareOf = (peer: string, must: number, aim: number): Goal => (
  { of: OURS, to: peer, bound: "at most", must, aim }
);

/** By name, what each contestant brings to a case, or why it cannot take part. */
export type Entrants<T> = Readonly<Record<string, T | string>>;

/** What `use` makes of each entrant that takes part, if anything. The reasons of the others are noted. */
export function mapEntrants<T, Made>(
  entrants: Entrants<T>,
  note: Note,
  use: (entrant: T) => Made | undefined,
): Record<string, Made> {
  const made: Record<string, Made> = {};
  for (const [name, entrant] of Object.entries(entrants)) {
    if (typeof entrant === "string") note(`${name} is missing: ${entrant}.`);
    const one = typeof entrant === "string" ? undefined : use(entrant);
    if (one !== undefined) made[name] = one;
  }
  return made;
}

export type Ask<Query = string> = (query: Query) => unknown;

/** Throws unless everyone gives the same answer to every query. */
export function checkAgreement<Query>(askers: Record<string, Ask<Query>>, queries: Query[]): void {
  for (const query of queries) {
    const answers = Object.entries(askers).map(([name, ask]) => [name, ask(query)]);
    if (new Set(answers.map(([, answer]) => String(answer))).size <= 1) continue;
    const shown = JSON.stringify(Object.fromEntries(answers)).slice(0, 2000);
    throw new Error(`The answers to ${JSON.stringify(query).slice(0, 80)} differ: ${shown}`);
  }
}

type Loop<Query> = (ask: Ask<Query>, queries: Query[]) => number;
let loopsMade = 0;

/** A loop that is new to the JIT, so that it sees one callee there, as in a real program. */
export function newLoop<Query>(): Loop<Query> {
  const body = "let yes = 0; for (const query of queries) if (ask(query)) yes++; return yes;";
  return new Function("ask", "queries", `${body} // ${loopsMade++}`) as Loop<Query>;
}

export interface Contest<Query = string> {
  readonly queries: Query[];
  readonly askers: Entrants<Ask<Query>>;
  /** What is compared, where the askers answer in different forms. */
  readonly checked?: Record<string, Ask<Query>>;
  /** What a run's time is divided by, if not the number of queries. */
  readonly operations?: number;
}

/** Checks the answers, and then gives each asker's time for one. */
export function timeContest<Query>(
  { queries, askers, checked, operations = queries.length }: Contest<Query>,
  unit: keyof typeof NANOSECONDS,
  note: Note,
): Promise<Figures> {
  checkAgreement(checked ?? mapEntrants(askers, note, (ask) => ask), queries);
  const runners = mapEntrants(askers, note, (ask) => newLoop<Query>().bind(null, ask, queries));
  return race(runners, operations * NANOSECONDS[unit]);
}
