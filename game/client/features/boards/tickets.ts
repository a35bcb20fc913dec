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

function hasTicket(): boolean {
  return usable(held.value).length > 0;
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

function takeTicket(): HeldTicket | undefined {
  let taken: HeldTicket | undefined;
  if (hasTicket()) {
    held.update((tickets) => {
      const [first, ...rest] = usable(tickets);
      taken = first;
      return rest;
    });
  }
  if (usable(held.value).length < LOW) void refillTickets();
  return taken;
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
