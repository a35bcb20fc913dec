/** Duels in the store. Each is one value, so that a change to it is whole or not at all. */
import {
  DUEL_LIFE_MS,
  type DuelView,
  type Result,
  type SideView,
  type Terms,
} from "../../formats/api/duels.ts";
import { ApiError } from "../../formats/api/protocol.ts";
import { type Caller, newCode } from "../meeting/access.ts";
import { MAX_WAIT_MS } from "../meeting/waiting.ts";
import type { Services } from "../services.ts";
import { retrying, type Versioned } from "../storage/store.ts";
import {
  createDuel,
  type Duel,
  type Identity,
  type Player,
  rivalOf,
  stallTime,
  visit,
} from "./duel.ts";

/** A file tells no process of another's writes, so it is read again this often. */
const FILE_POLL_MS = 500;

type Change = (duel: Duel, player: Player) => void | Promise<void>;

export class Duels {
  constructor(readonly services: Services) {}

  /** Stores a new duel, under a code that is free. */
  create(terms: Terms, host: Identity): Promise<Duel> {
    return retrying(async () => {
      const code = await newCode(this.services.editions, terms.language);
      const duel = createDuel(code, terms, host, this.services.now());
      return await this.#save({ key: ["duel", code], versionstamp: null }, duel) ? duel : undefined;
    });
  }

  async find(code: string): Promise<Versioned<Duel> & { value: Duel }> {
    const stored = await this.services.store.get<Duel>(["duel", code]);
    const duel = stored.value;
    // The store deletes an expired value when it likes, so its age is checked here.
    const since = this.services.now() - DUEL_LIFE_MS;
    if (duel?.players.some(({ seenAt }) => seenAt > since)) return { ...stored, value: duel };
    throw new ApiError("not-found", "There is no duel with this code. It may have expired.", {
      reason: "no-duel",
    });
  }

  /** Applies `change` to the latest state of a duel, and stores what it did. */
  update(code: string, change: (duel: Duel) => void | Promise<void>): Promise<Duel> {
    return retrying(async () => {
      const stored = await this.find(code);
      const duel = stored.value;
      const before = JSON.stringify(duel);
      await change(duel);
      return JSON.stringify(duel) === before || await this.#save(stored, duel) ? duel : undefined;
    });
  }

  /** A request by one of the players: it counts as a visit, and is answered with their view. */
  async act(seat: Caller, change?: Change): Promise<DuelView> {
    const duel = await this.update(seat.code, async (duel) => {
      visit(duel, playerAt(duel, seat), this.services.now());
      await change?.(duel, playerAt(duel, seat));
    });
    return viewFor(duel, playerAt(duel, seat), this.services.now());
  }

  /** The player's view, once it is newer than `revision` or the wait is over. */
  async news(seat: Caller, revision: number): Promise<DuelView> {
    const { store, storage, stopping, now } = this.services;
    const view = await this.act(seat);
    if (view.revision !== revision) return view;

    const giveUpAt = now() + MAX_WAIT_MS;
    for (;;) {
      const stored = await this.find(seat.code);
      const duel = stored.value;
      const isOver = now() >= giveUpAt || stopping.aborted;
      if (duel.revision !== revision || isOver) return viewFor(duel, playerAt(duel, seat), now());
      const wait = Math.min(giveUpAt - now(), storage === "file" ? FILE_POLL_MS : Infinity);
      await store.waitForChange(stored, wait, stopping);
    }
  }

  #save(read: Deno.AtomicCheck, duel: Duel): Promise<boolean> {
    const write = { key: read.key, value: duel, expireIn: DUEL_LIFE_MS };
    return this.services.store.commit([read], [write]);
  }
}

function playerAt(duel: Duel, { key }: Caller): Player {
  const player = duel.players.find((player) => player.key === key);
  if (!player) throw new ApiError("not-your-duel", "You are not a player in this duel.");
  return player;
}

/** All that ever leaves the server about a duel in play. */
function viewFor(duel: Duel, player: Player, now: number): DuelView {
  const { code, revision, match, terms } = duel;
  const rival = rivalOf(duel, player);
  const stallsAt = stallTime(duel, player);
  const bothFinished = Math.min(player.progress.finished, rival?.progress.finished ?? 0);
  return {
    code,
    revision,
    match,
    terms,
    dealing: rival ? duel.dealing : null,
    you: sideOf(player, player.hands.length),
    rival: rival ? sideOf(rival, bothFinished) : null,
    endIn: stallsAt === undefined ? null : Math.max(0, Math.ceil((stallsAt - now) / 1000)),
    result: resultFor(duel, player),
  };
}

function sideOf(player: Player, handsShown: number): SideView {
  const { name, progress, wins, wantsRematch, left, waiting = false } = player;
  const plays = player.hands.slice(0, handsShown).flat();
  return { name, progress, plays, wins, wantsRematch, left, waiting };
}

function resultFor({ result, players }: Duel, player: Player): Result | null {
  if (!result) return null;
  if (result.winner === null) return { winner: null, by: result.by };
  return { winner: players[result.winner] === player ? "you" : "rival", by: result.by };
}
