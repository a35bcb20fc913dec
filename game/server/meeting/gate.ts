/**
 * Who may ask how often, in a duel or a room. A whole school has one address, so nothing that comes
 * from it may shut out those who have a seat; and a stranger must not learn which codes are in use.
 */
import type { Context, MiddlewareHandler } from "hono";
import { ApiError } from "../../formats/api/protocol.ts";
import { Recent } from "../recent.ts";
import { addressOf } from "../http/requests.ts";
import type { Services } from "../services.ts";
import { type Caller, callerOf, type Meeting } from "./access.ts";
import { pause } from "./waiting.ts";

/** Too many guesses are refused after this long, so the timing does not show if a code is in use. */
export const REFUSAL_MS = 1000;

const REMEMBERED_SEATS = 50_000;

export interface Gate {
  /** For a route that takes a secret, and succeeds only for one who has a seat by its end. */
  readonly members: MiddlewareHandler;
  /** For a route that anyone with the code may ask. */
  readonly visitors: MiddlewareHandler;
}

export function gateFor(
  meeting: Meeting,
  { limiter, stopping }: Services,
  hasSeat: (caller: Caller) => Promise<boolean>,
): Gate {
  const seated = new Recent<true>(REMEMBERED_SEATS);

  /** A request counts as a guess until it succeeds, so that a burst cannot outrun the count. */
  async function asGuess(c: Context, next: () => Promise<void>): Promise<void> {
    limiter.take("lobby", addressOf(c));
    await next();
    if (c.res.ok) limiter.count("lobby", addressOf(c), -1);
  }

  async function checkSeated(c: Context, caller: Caller): Promise<void> {
    const refuseAt = performance.now() + REFUSAL_MS;
    if (await hasSeat(caller).catch(unlessMissing)) return;
    await pause(refuseAt - performance.now(), stopping);
    limiter.take("lobby", addressOf(c));
  }

  const members: MiddlewareHandler = async (c, next) => {
    const caller = callerOf(c, meeting);
    const seat = `${caller.code} ${caller.key}`;
    const isKnown = seated.get(seat);
    if (isKnown && limiter.allows("seat", seat)) limiter.count("seat", seat, 1);
    else limiter.take(meeting, addressOf(c));
    if (isKnown) return await next();

    if (limiter.allows("lobby", addressOf(c))) await asGuess(c, next);
    else await checkSeated(c, caller).then(next);
    if (c.res.ok) seated.set(seat, true);
  };

  const visitors: MiddlewareHandler = (c, next) => {
    limiter.take(meeting, addressOf(c));
    return asGuess(c, next);
  };
  return { members, visitors };
}

function unlessMissing(error: unknown): false {
  if (error instanceof ApiError && error.code === "not-found") return false;
  throw error;
}
