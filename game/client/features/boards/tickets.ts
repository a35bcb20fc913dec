/** Seeds for ranked runs are fetched ahead, so that starting a game never waits on the network. */
import { type Ticket, TICKET_LIFE_MS } from "../../../formats/api/scores.ts";
import { type HeldTicket, TICKETS } from "../../../formats/saves/boards.ts";
import { call, hasServer } from "../../platform/network/http.ts";
import { Stored } from "../../platform/storage/stored.ts";
import type { Draw } from "../../play/records/origin.ts";

const FULL = 20;
const LOW = 15;

/** An older ticket would leave a run too little time to be sent. */
const OLDEST_MS = TICKET_LIFE_MS / 2;

const held = new Stored(TICKETS);

function usable(tickets: readonly HeldTicket[]): HeldTicket[] {
  return tickets.filter(({ fetchedAt }) => hasServer() && Date.now() - fetchedAt < OLDEST_MS);
}

/** A seed from the server if one is at hand, and otherwise one of the device's own. */
export function drawSeed(): Draw {
  let taken: HeldTicket | undefined;
  if (usable(held.value).length > 0) {
    held.update((tickets) => {
      const left = usable(tickets);
      taken = left.shift();
      return left;
    });
  }
  if (usable(held.value).length < LOW) void refillTickets();
  if (taken) {
    const { seed, ticket, fetchedAt } = taken;
    return { seed, origin: { kind: "server", ticket, fetchedAt } };
  }
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  return { seed, origin: { kind: "device" } };
}

/** The new tickets replace the old, which a server with a new store would not honour. */
export async function refillTickets(): Promise<void> {
  if (!hasServer()) return;
  try {
    const { tickets } = await call<{ tickets: Ticket[] }>("tickets", { body: { count: FULL } });
    held.update(() => tickets.map((ticket) => ({ ...ticket, fetchedAt: Date.now() })));
  } catch {
    // Those held will do until the next visit, run or connection.
  }
}
