/** What the routes of every kind of room do first: find the room, and check who is asking. */
import { type Context, Hono } from "hono";
import * as v from "valibot";
import { ApiError } from "../../formats/api/protocol.ts";
import type { RoomUse, RoomView } from "../../formats/api/rooms.ts";
import type { RateLimiter } from "../http/rate_limit.ts";
import { addressOf, answer, digits, readBody, readQuery, validate } from "../http/requests.ts";
import { type Caller, callerOf } from "../meeting/access.ts";
import { type Gate, gateFor } from "../meeting/gate.ts";
import type { Services } from "../services.ts";
import { storedSize } from "../storage/store.ts";
import { markFinishedTries } from "./results.ts";
import { checkHost, isHomework, isHost, type RoomState, type Seat, seatOf, visit } from "./room.ts";
import type { Change, Rooms } from "./rooms.ts";
import { MAX_ROUND_ID } from "./rounds.ts";
import { viewFor } from "./view.ts";

export const NOTHING = v.object({});
export const ID = digits(1, MAX_ROUND_ID);

/** One request by a room's host or one of its players. */
export class Call {
  readonly code: string;
  readonly key: string;

  constructor(readonly c: Context, readonly desk: Desk) {
    ({ code: this.code, key: this.key } = callerOf(c, "room"));
  }

  /** The `:id` in its path. */
  get id(): number {
    return validate(ID, this.c.req.param("id"));
  }

  query<T>(schema: v.GenericSchema<unknown, T>): T {
    return readQuery(this.c, schema);
  }

  /** Works on a copy of the room that may be a second old. */
  asMember(change?: Change): Promise<RoomState> {
    return this.#visit("updateCached", change);
  }

  /** Works on the room as it is this instant. */
  asMemberNow(change?: Change): Promise<RoomState> {
    return this.#visit("update", change);
  }

  /** The host pays for whatever `change` stores beside the room. */
  async asHost(change?: Change): Promise<RoomState> {
    const state = await this.asMemberNow(async (state) => {
      checkHost(state, this.key);
      const extra = await change?.(state);
      const added = extra?.writes.filter(({ value }) => value !== undefined) ?? [];
      if (extra) return { bytes: storedSize(added), ...extra };
    });
    return await this.desk.rooms.finishErasing(state);
  }

  /** The caller's seat. The host has none. */
  seatIn(state: RoomState): Seat | undefined {
    return isHost(state, this.key) ? undefined : seatOf(state, this.key);
  }

  /** The room as the caller may see it. */
  viewOf(state: RoomState): RoomView {
    return viewFor(this.desk.rooms, state, this.key);
  }

  async #visit(how: "update" | "updateCached", change: Change | undefined): Promise<RoomState> {
    const { rooms, uses, services: { limiter, now } } = this.desk;
    let charge: Parameters<RateLimiter["count"]> | undefined;
    const state = await rooms[how](this.code, async (state) => {
      visit(state, this.key, now());
      if (uses && !uses.includes(state.room.use ?? "game")) {
        throw new ApiError("not-found", `This route is for a ${uses.join(" or a ")}.`);
      }
      if (isHomework(state.room)) await markFinishedTries(rooms, state, this.seatIn(state));
      const extra = await change?.(state);
      charge = extra?.bytes ? this.#chargeFor(state, extra.bytes) : undefined;
      return extra;
    });
    if (charge) limiter.count(...charge);
    return state;
  }

  /** A seat has bytes of its own, so that what others store cannot keep its result out. */
  #chargeFor(state: RoomState, bytes: number): Parameters<RateLimiter["count"]> {
    const { limiter } = this.desk.services;
    const seat = `${this.code} ${this.key}`;
    if (!isHost(state, this.key) && limiter.allows("seatBytes", seat, bytes)) {
      return ["seatBytes", seat, bytes];
    }
    limiter.check("bytes", addressOf(this.c), bytes);
    return ["bytes", addressOf(this.c), bytes];
  }
}

/** Adds routes under a room's code, for those who have a seat in it. Each gives its answer's body. */
export class Desk {
  readonly services: Services;

  constructor(
    readonly rooms: Rooms,
    readonly gate: Gate = gateFor("room", rooms.services, (caller) => isMember(rooms, caller)),
    readonly routes: Hono = new Hono(),
    readonly uses?: readonly RoomUse[],
  ) {
    this.services = rooms.services;
  }

  /** The same desk, for routes that only some rooms have. */
  only(...uses: readonly RoomUse[]): Desk {
    return new Desk(this.rooms, this.gate, this.routes, uses);
  }

  get(path: string, respond: (call: Call) => Promise<object>): void {
    const handle = async (c: Context) => answer(c, await respond(new Call(c, this)));
    this.routes.get(`/:code${path}`, this.gate.members, handle);
  }

  post<T>(
    path: string,
    schema: v.GenericSchema<unknown, T>,
    respond: (call: Call, body: T) => Promise<object>,
    maxBytes?: number,
  ): void {
    this.routes.post(`/:code${path}`, this.gate.members, async (c) => {
      return answer(c, await respond(new Call(c, this), await readBody(c, schema, maxBytes)));
    });
  }

  /** A change that only the host can make, and that is answered with the room's view. */
  postAsHost<T>(
    path: string,
    schema: v.GenericSchema<unknown, T>,
    change: (state: RoomState, body: T) => ReturnType<Change>,
    maxBytes?: number,
  ): void {
    const respond = async (call: Call, body: T) =>
      call.viewOf(await call.asHost((state) => change(state, body)));
    this.post(path, schema, respond, maxBytes);
  }
}

async function isMember(rooms: Rooms, { code, key }: Caller): Promise<boolean> {
  const state = await rooms.read(code);
  return isHost(state, key) || state.seats.some((seat) => seat.key === key);
}
