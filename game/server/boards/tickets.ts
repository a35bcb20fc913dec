/** A ticket is a seed and its time of issue, signed. Issuing one touches no storage. */
import { randomBytes } from "node:crypto";
import { ApiError } from "../../formats/api/protocol.ts";
import type { Ticket } from "../../formats/api/scores.ts";
import { type Keyring, randomSeed } from "../secrets.ts";

export interface TicketFacts {
  /** The id of the one entry that the ticket can become. */
  readonly id: string;
  readonly seed: number;
  readonly issuedAt: number;
}

export function issueTicket(keyring: Keyring, now: number, seed = randomSeed()): Ticket {
  const facts = ["t1", randomBytes(12).toString("hex"), seed, now].join(".");
  return { seed, ticket: `${facts}.${keyring.sign(facts)}` };
}

export async function readTicket(keyring: Keyring, ticket: string): Promise<TicketFacts> {
  const [, facts = "", id = "", seed, issuedAt, signature = ""] =
    /^(t1\.(\w+)\.(\d+)\.(\d+))\.(\w+)$/.exec(ticket) ?? [];
  if (!await keyring.verify(facts, signature)) {
    throw new ApiError("bad-ticket", "This run’s seed was not issued by this server.");
  }
  return { id, seed: Number(seed), issuedAt: Number(issuedAt) };
}
