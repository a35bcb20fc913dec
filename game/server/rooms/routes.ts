import { type Context, Hono } from "hono";
import * as v from "valibot";
import { ApiError } from "../../formats/api/protocol.ts";
import {
  MAX_ROUNDS,
  type RoomInvitation,
  type RoomView,
  type RunReport,
} from "../../formats/api/rooms.ts";
import { makeReplay } from "../../formats/replay.ts";
import { type Caller, callerOf, codeOf, keyOf, SECRET, shortKey } from "../meeting/access.ts";
import { gateFor } from "../meeting/gate.ts";
import { MAX_WAIT_MS, NEWS, pause } from "../meeting/waiting.ts";
import { acceptName } from "../names/screen.ts";
import type { RateLimiter } from "../http/rate_limit.ts";
import {
  addressOf,
  answer,
  digits,
  limited,
  readBody,
  readQuery,
  validate,
  wholeNumber,
} from "../http/requests.ts";
import type { Services } from "../services.ts";
import { claim, offerPass } from "./passes.ts";
import {
  checkHost,
  checkOpen,
  isHost,
  join,
  leave,
  lock,
  MAX_SEATS,
  type RoomState,
  seatOf,
  start,
  stop,
  visit,
} from "./room.ts";
import { type Change, Rooms } from "./rooms.ts";
import { resultsOf } from "./results.ts";
import { removePlayer, storedRun, takeRun, wholeRecording } from "./runs.ts";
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

const PASS = v.object({
  pass: v.pipe(v.string(), v.regex(SECRET), v.transform(shortKey)),
  spare: v.optional(v.boolean(), false),
});
const CLAIM = v.object({ pass: v.pipe(v.string(), v.transform(shortKey)) });

/** The longest list, with every character of it escaped. */
const MAX_ROOM_BYTES = 600_000;

export function roomRoutes(services: Services): Hono {
  const { editions, limiter, stopping, now } = services;
  const rooms = new Rooms(services);
  const { members, visitors } = gateFor("room", services, async ({ code, key }) => {
    const state = await rooms.read(code);
    return isHost(state, key) || state.seats.some((seat) => seat.key === key);
  });

  /** Makes `change` a request by the host or a player, which counts as a visit. */
  const visiting = ({ key }: Caller, change?: Change): Change => (state) => {
    visit(state, key, now());
    return change?.(state);
  };

  async function act(
    c: Context,
    change: (state: RoomState, key: string) => void,
  ): Promise<Response> {
    const caller = callerOf(c, "room");
    const state = await rooms.update(
      caller.code,
      visiting(caller, (state) => change(state, caller.key)),
    );
    return answer(c, viewFor(state, caller.key, services));
  }

  function asHost(c: Context, change?: Change): Promise<RoomState> {
    const caller = callerOf(c, "room");
    return rooms.update(
      caller.code,
      visiting(caller, (state) => {
        checkHost(state, caller.key);
        return change?.(state);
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

  /** A seat has bytes of its own, so that what others store cannot keep its result out. */
  async function storeRun(caller: Caller, report: RunReport, address: string): Promise<RoomState> {
    const seat = `${caller.code} ${caller.key}`;
    let cost: Parameters<RateLimiter["count"]> | undefined;
    function reckon(bytes: number): void {
      cost = limiter.allows("seatBytes", seat, bytes)
        ? ["seatBytes", seat, bytes]
        : ["bytes", address, bytes];
      limiter.check(...cost);
    }
    const take: Change = (state) => {
      cost = undefined;
      return takeRun(rooms, { room: state.room, seat: seatOf(state, caller.key) }, report, reckon);
    };
    const state = await rooms.updateCached(caller.code, visiting(caller, take));
    if (cost) limiter.count(...cost);
    return state;
  }

  return new Hono()
    .post("/", limited(limiter, "room"), async (c) => {
      const key = keyOf(c, "room");
      const request = await readBody(c, ROOM_REQUEST, MAX_ROOM_BYTES);
      const { makeRoom, settings, bytes } = planRoom(request, key, now());
      const create = () => rooms.create(makeRoom, settings);
      const state = await limiter.paying("roomBytes", addressOf(c), bytes, create);
      return answer(c, viewFor(state, key, services), 201);
    })
    .get("/:code/invitation", visitors, async (c) => {
      const state = await rooms.read(codeOf(c, "room"));
      checkOpen(state, now());
      const { code, terms } = state.room;
      return answer(c, { code, terms } satisfies RoomInvitation);
    })
    .post("/:code/join", members, async (c) => {
      const { code, key } = callerOf(c, "room");
      const typed = (await readBody(c, JOIN)).name;
      const { room, seats } = await rooms.read(code);
      const old = seats.find((seat) => seat.key === key && seat.gone !== "removed");
      const name = old?.name ?? await acceptName(typed, editions, room.terms.language);
      const state = await limiter.paying(
        "seats",
        addressOf(c),
        old ? 0 : 1,
        () =>
          rooms.update(code, (state) => {
            join(state, key, name, now());
            visit(state, key, now());
          }),
      );
      return answer(c, viewFor(state, key, services));
    })
    .post("/:code/passes", members, async (c) => {
      const { pass, spare } = await readBody(c, PASS);
      return hostView(c, await asHost(c, ({ room }) => offerPass(room, pass, spare, now())));
    })
    .post("/:code/claim", members, async (c) => {
      const { code, key } = callerOf(c, "room");
      const { pass } = await readBody(c, CLAIM);
      return hostView(c, await rooms.update(code, (state) => claim(state, key, pass, now())));
    })
    .get("/:code", members, async (c) => {
      return answer(c, await news(callerOf(c, "room"), readQuery(c, NEWS).after));
    })
    .get("/:code/settings", members, async (c) => {
      const caller = callerOf(c, "room");
      await rooms.updateCached(caller.code, visiting(caller));
      return answer(c, { settings: await rooms.settings(caller.code) });
    })
    .post("/:code/runs", members, async (c) => {
      const caller = callerOf(c, "room");
      const report = await readBody(c, RUN);
      return answer(c, viewFor(await storeRun(caller, report, addressOf(c)), caller.key, services));
    })
    .post("/:code/leave", members, async (c) => {
      await readBody(c, NOTHING);
      return await act(c, (state, key) => leave(seatOf(state, key)));
    })
    .post("/:code/start", members, async (c) => {
      const { round } = await readBody(c, START);
      return await act(c, (state, key) => start(state, key, round, now()));
    })
    .post("/:code/stop", members, async (c) => {
      const { round } = await readBody(c, STOP);
      const state = await asHost(c, ({ room }) => {
        if (round === room.round) stop(room, now());
      });
      return hostView(c, state);
    })
    .post("/:code/lock", members, async (c) => {
      const { locked } = await readBody(c, LOCK);
      return hostView(c, await asHost(c, ({ room }) => lock(room, locked)));
    })
    .post("/:code/remove", members, async (c) => {
      const { player } = await readBody(c, REMOVE);
      const state = await asHost(c, (state) => removePlayer(state, player));
      await services.store.scrub();
      return hostView(c, state);
    })
    .post("/:code/delete", members, async (c) => {
      await readBody(c, NOTHING);
      await rooms.delete((await asHost(c)).room.code);
      return answer(c, { deleted: true });
    })
    .get("/:code/results", members, async (c) => {
      const { round } = readQuery(c, RESULTS);
      return answer(c, await resultsOf(rooms, await asHost(c), round));
    })
    .get("/:code/runs/:player/:round", members, async (c) => {
      const { player, round } = validate(RUN_PATH, c.req.param());
      const { room, seats: { [player - 1]: seat } } = await asHost(c);
      const run = seat && await storedRun(rooms, { room, seat }, round);
      if (!run) throw new ApiError("not-found", "There is no such run.");
      return answer(c, { replay: makeReplay(await wholeRecording(rooms, room, run)) });
    });
}
