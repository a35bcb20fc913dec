/** A server to measure, on loopback, and what the cases put into it. */
import { join } from "node:path";
import { makeReplay } from "../../../game/formats/replay.ts";
import type { Recording } from "../../../game/rules/session.ts";
import { Boards } from "../../../game/server/boards/boards.ts";
import { madeUpRecord, storeUncounted } from "../../../game/server/boards/testing.ts";
import { issueTicket } from "../../../game/server/boards/tickets.ts";
import { RATE_LIMITS } from "../../../game/server/http/rate_limit.ts";
import { Replayer } from "../../../game/server/replays/replayer.ts";
import type { ServerOptions } from "../../../game/server/serve.ts";
import { type TestServer, testServer } from "../../../game/server/testing.ts";

/** In the week of the made-up entries. */
const STARTS_AT = Date.UTC(2027, 0, 6);

/** Every player here has one address. */
const NO_LIMITS = Object.fromEntries(Object.keys(RATE_LIMITS).map((kind) => [kind, Infinity]));

/** With no folder, the store is in memory. */
export function openSite(
  folder?: { readonly path: string },
  name = "kv",
  options: Partial<ServerOptions> = {},
): Promise<TestServer> {
  const dataFile = folder ? join(folder.path, name) : ":memory:";
  return testServer({ dataFile, rateLimits: NO_LIMITS, ...options }, STARTS_AT);
}

/** Puts `count` entries on Rain's boards, with the scores from `best` down to 0. */
export async function fill({ services }: TestServer, count: number, best = count): Promise<void> {
  const scoreOf = (index: number): number => Math.max(0, best - index);
  await storeUncounted(services.store, count - 1, scoreOf);
  // The last goes in as any import does, which gives the boards their tallies.
  await new Boards(services.store).add(madeUpRecord(count - 1, scoreOf(count - 1)));
}

/** Returns a function that enters a run, on a ticket issued a day ago. */
export function submitter({ api, services }: TestServer, run: Recording): () => Promise<string> {
  const replay = makeReplay(run);
  return async () => {
    // The server would otherwise remember its verdict, and not play the run again.
    Object.assign(services, { replayer: new Replayer(services.editions) });
    const { ticket } = issueTicket(services.keyring, services.now() - 86_400_000, run.setup.seed);
    const { status, body } = await api.post("scores", { name: "Ann", ticket, replay });
    if (status !== 201) throw new Error(`A run was refused: ${body.message}`);
    return body.entry.id;
  };
}
