import { type Context, Hono, type MiddlewareHandler } from "hono";
import * as v from "valibot";
import { ApiError } from "../../formats/api/protocol.ts";
import { MAX_ROUNDS, type RoomInvitation, type RoomView } from "../../formats/api/rooms.ts";
import { makeReplay } from "../../formats/replay.ts";
import { codeOf, keyOf } from "../meeting/access.ts";
import { MAX_WAIT_MS, NEWS, pause } from "../meeting/waiting.ts";
import { acceptName } from "../name_screen.ts";
import {
  addressOf,
  answer,
  digits,
  limited,
  readBody,
  readQuery,
  validate,
  wholeNumber,
} from "../requests.ts";
import type { Services } from "../services.ts";
import {
  checkHost,
  checkOpen,
  join,
  leave,
  lock,
  MAX_SEATS,
  remove,
  type RoomState,
  seatOf,
  start,
  stop,
  visit,
} from "./room.ts";
import { type Change, Rooms } from "./rooms.ts";
import { resultsOf } from "./results.ts";
import { storedRun, takeRun, wholeRecording } from "./runs.ts";
import { planRoom, ROOM_REQUEST } from "./terms.ts";
import { revisionOf, viewFor } from "./view.ts";

const NOTHING = v.object({});
const JOIN = v.object({ name: v.string() });
const START = v.object({ round: wholeNumber(1, MAX_ROUNDS) });
const STOP = v.object({ round: wholeNumber(0, MAX_ROUNDS) });
const LOCK = v.object({ locked: v.boolean() });
const REMOVE = v.object({ player: wholeNumber(1, MAX_SEATS) });
const RESULTS = v.object({ round: v.optional(digits(1, MAX_ROUNDS)) });
const RUN_PATH = v.object({ player: digits(1, MAX_SEATS), round: digits(1, MAX_ROUNDS) });
const RUN = v.object({
  ...START.entries,
  replay: v.string(),
  ended: v.optional(v.boolean(), false),
  age: v.optional(wholeNumber(0, Number.MAX_SAFE_INTEGER), 0),
});

/** Who is asking, and of which room. */
interface Caller {
  readonly code: string;
  readonly key: string;
}

export function roomRoutes(services: Services): Hono {
  const { editions, limiter, stopping, now } = services;
  const rooms = new Rooms(services);
  const lobby = limited(limiter, "lobby");
  const spend = (c: Context, bytes: number): void => limiter.take("bytes", addressOf(c), bytes);

  /** A stranger's request may be a guess at a code, and so counts against the lower limit too. */
  const inRoom: MiddlewareHandler = async (c, next) => {
    await limited(limiter, "room")(c, next);
    if ([403, 404].includes(c.res.status)) limiter.take("lobby", addressOf(c));
  };

  /** Makes `change` a request by the host or a player, which counts as a visit. */
  const visiting = ({ key }: Caller, change?: Change): Change => (state) => {
    visit(state, key, now());
    return change?.(state);
  };

  async function act(
    c: Context,
    change: (state: RoomState, key: string) => void,
  ): Promise<Response> {
    const caller = callerOf(c);
    const state = await rooms.update(
      caller.code,
      visiting(caller, (state) => change(state, caller.key)),
    );
    return answer(c, viewFor(state, caller.key, services));
  }

  function asHost(c: Context, change?: (state: RoomState) => void): Promise<RoomState> {
    const caller = callerOf(c);
    return rooms.update(
      caller.code,
      visiting(caller, (state) => {
        checkHost(state, caller.key);
        change?.(state);
      }),
    );
  }

  const hostView = (c: Context, state: RoomState): Response =>
    answer(c, viewFor(state, state.room.key, services));

  /** The caller's view, once it is newer than `revision` or the wait is over. */
  async function news(caller: Caller, revision: number): Promise<RoomView> {
    const giveUpAt = now() + MAX_WAIT_MS;
    let state = await rooms.updateCached(caller.code, visiting(caller));
    while (revisionOf(state) <= revision && now() < giveUpAt && !stopping.aborted) {
      await pause(rooms.freshFor(caller.code), stopping);
      if (!stopping.aborted) state = await rooms.read(caller.code);
    }
    return viewFor(state, caller.key, services);
  }

  return new Hono()
    .post("/", lobby, async (c) => {
      const key = shortKeyOf(c);
      const { makeRoom, settings, bytes } = planRoom(await readBody(c, ROOM_REQUEST), key, now());
      spend(c, bytes);
      return answer(c, viewFor(await rooms.create(makeRoom, settings), key, services), 201);
    })
    .get("/:code/invitation", lobby, async (c) => {
      const state = await rooms.read(codeOf(c, "room"));
      checkOpen(state, now());
      const { code, terms } = state.room;
      return answer(c, { code, terms } satisfies RoomInvitation);
    })
    .post("/:code/join", lobby, async (c) => {
      const { code, key } = callerOf(c);
      const typed = (await readBody(c, JOIN)).name;
      const { room, seats } = await rooms.read(code);
      const name = seats.find((seat) => seat.key === key)?.name ??
        await acceptName(typed, editions, room.terms.language);
      const state = await rooms.update(code, (state) => {
        join(state, key, name, now());
        visit(state, key, now());
      });
      return answer(c, viewFor(state, key, services));
    })
    .get("/:code", inRoom, async (c) => {
      return answer(c, await news(callerOf(c), readQuery(c, NEWS).after));
    })
    .get("/:code/settings", inRoom, async (c) => {
      const caller = callerOf(c);
      await rooms.updateCached(caller.code, visiting(caller));
      return answer(c, { settings: await rooms.settings(caller.code) });
    })
    .post("/:code/runs", inRoom, async (c) => {
      const caller = callerOf(c);
      const report = await readBody(c, RUN);
      const take: Change = (state) => {
        const player = { room: state.room, seat: seatOf(state, caller.key) };
        return takeRun(rooms, player, report, (bytes) => spend(c, bytes));
      };
      const state = await rooms.updateCached(caller.code, visiting(caller, take));
      return answer(c, viewFor(state, caller.key, services));
    })
    .post("/:code/leave", inRoom, async (c) => {
      await readBody(c, NOTHING);
      return await act(c, (state, key) => leave(seatOf(state, key)));
    })
    .post("/:code/start", inRoom, async (c) => {
      const { round } = await readBody(c, START);
      return await act(c, (state, key) => start(state, key, round, now()));
    })
    .post("/:code/stop", inRoom, async (c) => {
      const { round } = await readBody(c, STOP);
      const state = await asHost(c, ({ room }) => {
        if (round === room.round) stop(room, now());
      });
      return hostView(c, state);
    })
    .post("/:code/lock", inRoom, async (c) => {
      const { locked } = await readBody(c, LOCK);
      return hostView(c, await asHost(c, ({ room }) => lock(room, locked)));
    })
    .post("/:code/remove", inRoom, async (c) => {
      const { player } = await readBody(c, REMOVE);
      const state = await asHost(c, (state) => remove(state, player));
      await rooms.deleteRuns(state.room.code, player);
      return hostView(c, state);
    })
    .post("/:code/delete", inRoom, async (c) => {
      await readBody(c, NOTHING);
      await rooms.delete((await asHost(c)).room.code);
      return answer(c, { deleted: true });
    })
    .get("/:code/results", inRoom, async (c) => {
      const { round } = readQuery(c, RESULTS);
      return answer(c, await resultsOf(rooms, await asHost(c), round));
    })
    .get("/:code/runs/:player/:round", inRoom, async (c) => {
      const { player, round } = validate(RUN_PATH, c.req.param());
      const { room, seats: { [player - 1]: seat } } = await asHost(c);
      const run = seat && await storedRun(rooms, { room, seat }, round);
      if (!run) throw new ApiError("not-found", "There is no such run.");
      return answer(c, { replay: makeReplay(await wholeRecording(rooms, room, run)) });
    });
}

function callerOf(c: Context): Caller {
  return { code: codeOf(c, "room"), key: shortKeyOf(c) };
}

/** 96 bits are plenty to tell a room's secrets apart, and keep a seat small. */
function shortKeyOf(c: Context): string {
  return keyOf(c).slice(0, 24);
}
