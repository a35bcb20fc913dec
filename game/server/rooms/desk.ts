/** What the routes of every kind of room do first: find the room, and check who is asking. */
import type { Context } from "hono";
import { addressOf, answer } from "../http/requests.ts";
import { callerOf } from "../meeting/access.ts";
import { type Gate, gateFor } from "../meeting/gate.ts";
import type { Services } from "../services.ts";
import { storedSize } from "../storage/store.ts";
import { checkHost, isHost, type RoomState, type Seat, seatOf, visit } from "./room.ts";
import { type Extra, Rooms } from "./rooms.ts";
import { viewFor } from "./view.ts";

/** As `Change`, and told whose request it is. */
type Act = (state: RoomState, key: string) => void | Extra | Promise<Extra | undefined>;

export class Desk {
  readonly rooms: Rooms;
  readonly gate: Gate;

  constructor(readonly services: Services) {
    this.rooms = new Rooms(services);
    this.gate = gateFor("room", services, async ({ code, key }) => {
      const state = await this.rooms.read(code);
      return isHost(state, key) || state.seats.some((seat) => seat.key === key);
    });
  }

  /** A request by the host or a player, on a copy of the room that may be a second old. */
  asMember(c: Context, act?: Act): Promise<RoomState> {
    return this.#visit(c, "updateCached", act);
  }

  /** The same, on the room as it is this instant. */
  asMemberNow(c: Context, act?: Act): Promise<RoomState> {
    return this.#visit(c, "update", act);
  }

  /** What `act` stores beside the room is charged to the host's address, once it is stored. */
  async asHost(c: Context, act?: Act): Promise<RoomState> {
    const { limiter } = this.services;
    let bytes = 0;
    const state = await this.asMemberNow(c, async (state, key) => {
      checkHost(state, key);
      const extra = await act?.(state, key) ?? undefined;
      bytes = storedSize(extra?.writes.filter(({ value }) => value !== undefined) ?? []);
      if (bytes > 0) limiter.check("bytes", addressOf(c), bytes);
      return extra;
    });
    limiter.count("bytes", addressOf(c), bytes);
    return await this.rooms.finishErasing(state);
  }

  /** The caller's seat. The host has none. */
  seatIn(c: Context, state: RoomState): Seat | undefined {
    const { key } = callerOf(c, "room");
    return isHost(state, key) ? undefined : seatOf(state, key);
  }

  /** Answers with the room as the caller may see it. */
  show(c: Context, state: RoomState): Response {
    return answer(c, viewFor(state, callerOf(c, "room").key, this.services));
  }

  #visit(c: Context, how: "update" | "updateCached", act?: Act): Promise<RoomState> {
    const { code, key } = callerOf(c, "room");
    return this.rooms[how](code, (state) => {
      visit(state, key, this.services.now());
      return act?.(state, key);
    });
  }
}
