/** The routes that every room has. */
import { type Context, Hono } from "hono";
import * as v from "valibot";
import { ApiError } from "../../formats/api/protocol.ts";
import { MAX_LIST_ENTRIES, MAX_ROUNDS, type RunReport } from "../../formats/api/rooms.ts";
import { makeReplay } from "../../formats/replay.ts";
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
import { callerOf, codeOf, keyOf, SECRET, shortKey } from "../meeting/access.ts";
import { MAX_WAIT_MS, NEWS, pause } from "../meeting/waiting.ts";
import { acceptName } from "../names/screen.ts";
import { storedSize } from "../storage/store.ts";
import type { Desk } from "./desk.ts";
import { cardKey, planKey } from "./keys.ts";
import { claim, offerPass } from "./passes.ts";
import { resultsOf } from "./results.ts";
import {
  changePlan,
  checkHost,
  checkOpen,
  checkUse,
  join,
  leave,
  lock,
  MAX_SEATS,
  remove,
  type RoomState,
  seatNumbered,
  seatOf,
  start,
  stop,
  visit,
} from "./room.ts";
import { erased } from "./rooms.ts";
import { currentRound, hasOpened, isSet, isSetFor, roundOf, roundSetup } from "./rounds.ts";
import { takeRun } from "./runs.ts";
import { sheetOf } from "./sheets.ts";
import { storedRun, wholeRecording } from "./stored_runs.ts";
import { MAX_LIST_BYTES, planRoom, ROOM_REQUEST } from "./terms.ts";
import { invitationTo, revisionOf, viewFor } from "./view.ts";

/** A table's rounds are numbered by the days since 1970. */
export const MAX_ROUND_ID = 1_000_000;

/** About what a room takes in the store, without its settings. */
const ROOM_BYTES = 500;

export const NOTHING = v.object({});
export const SUPPORTS = v.object({
  words: v.optional(wholeNumber(1, MAX_LIST_ENTRIES)),
  tiles: v.optional(v.boolean()),
  moreTime: v.optional(v.boolean()),
});
export const RUN = v.object({
  round: wholeNumber(1, MAX_ROUND_ID),
  attempt: v.optional(wholeNumber(1, MAX_ROUNDS)),
  supports: v.optional(SUPPORTS),
  replay: v.string(),
  ended: v.optional(v.boolean(), false),
  age: v.optional(wholeNumber(0, Number.MAX_SAFE_INTEGER), 0),
});
const JOIN = v.object({ name: v.string() });
const START = v.object({ round: wholeNumber(1, MAX_ROUNDS) });
const STOP = v.object({ round: wholeNumber(0, MAX_ROUNDS) });
const LOCK = v.object({ locked: v.boolean() });
const REMOVE = v.object({ player: wholeNumber(1, MAX_SEATS) });
const ROUND = v.object({ round: v.optional(digits(1, MAX_ROUND_ID)) });
const ATTEMPT = v.object({ attempt: v.optional(digits(1, MAX_ROUNDS)) });
const RUN_PATH = v.object({ player: digits(1, MAX_SEATS), round: digits(1, MAX_ROUND_ID) });
const PASS = v.object({
  pass: v.pipe(v.string(), v.regex(SECRET), v.transform(shortKey)),
  spare: v.optional(v.boolean(), false),
});
const CLAIM = v.object({ pass: v.pipe(v.string(), v.transform(shortKey)) });

export function roomRoutes(desk: Desk): Hono {
  const { rooms, services, gate: { members, visitors } } = desk;
  const { editions, keyring, limiter, stopping, now } = services;

  /** The room, once it is newer than `revision` or the wait is over. */
  async function news(c: Context, revision: number): Promise<RoomState> {
    const giveUpAt = now() + MAX_WAIT_MS;
    let state = await desk.asMember(c);
    const { code } = state.room;
    while (revisionOf(state) <= revision && now() < giveUpAt && !stopping.aborted) {
      await pause(rooms.freshFor(code), stopping);
      if (!stopping.aborted) state = await rooms.read(code);
    }
    return state;
  }

  /** A seat has bytes of its own, so that what others store cannot keep its result out. */
  async function storeRun(c: Context, report: RunReport): Promise<RoomState> {
    let cost: Parameters<RateLimiter["count"]> | undefined;
    const state = await desk.asMember(c, (state, key) => {
      const seat = `${state.room.code} ${key}`;
      cost = undefined;
      return takeRun(rooms, { room: state.room, seat: seatOf(state, key) }, report, (bytes) => {
        const isOwn = limiter.allows("seatBytes", seat, bytes);
        cost = isOwn ? ["seatBytes", seat, bytes] : ["bytes", addressOf(c), bytes];
        limiter.check(...cost);
      });
    });
    if (cost) limiter.count(...cost);
    return state;
  }

  return new Hono()
    .post("/", limited(limiter, "room"), async (c) => {
      const key = keyOf(c, "room");
      const request = await readBody(c, ROOM_REQUEST, MAX_LIST_BYTES);
      const { makeRoom, settings } = planRoom(request, key, now());
      const bytes = ROOM_BYTES + storedSize([{ key: [], value: settings }]);
      const create = () => rooms.create(makeRoom, settings);
      const state = await limiter.paying("roomBytes", addressOf(c), bytes, create);
      return answer(c, viewFor(state, key, services), 201);
    })
    .get("/:code/invitation", visitors, async (c) => {
      const state = await rooms.read(codeOf(c, "room"));
      checkOpen(state, now());
      return answer(c, invitationTo(state.room));
    })
    .post("/:code/join", members, async (c) => {
      const { code, key } = callerOf(c, "room");
      const typed = (await readBody(c, JOIN)).name;
      const { room, seats } = await rooms.read(code);
      const old = seats.find((seat) => seat.key === key && seat.gone !== "removed");
      const name = old?.name ?? await acceptName(typed, editions, room.terms.language);
      const sit = () =>
        rooms.update(code, (state) => {
          join(state, key, name, now());
          visit(state, key, now());
        });
      return desk.show(c, await limiter.paying("seats", addressOf(c), old ? 0 : 1, sit));
    })
    .post("/:code/passes", members, async (c) => {
      const { pass, spare } = await readBody(c, PASS);
      return desk.show(c, await desk.asHost(c, ({ room }) => offerPass(room, pass, spare, now())));
    })
    .post("/:code/claim", members, async (c) => {
      const { code, key } = callerOf(c, "room");
      const { pass } = await readBody(c, CLAIM);
      return desk.show(c, await rooms.update(code, (state) => claim(state, key, pass, now())));
    })
    .get("/:code", members, async (c) => desk.show(c, await news(c, readQuery(c, NEWS).after)))
    .get("/:code/settings", members, async (c) => {
      const { round: id } = readQuery(c, ROUND);
      // A round that has only just been set or started may be newer than this instance's copy.
      const state = await (id ? desk.asMemberNow(c) : desk.asMember(c));
      const { room } = state;
      const round = id ? await roundOf(rooms, room, id) : currentRound(room, keyring);
      const seat = desk.seatIn(c, state);
      if (seat && isSet(round)) {
        const isTheirs = isSetFor(round, seat) ||
          (await sheetOf(rooms, room, seat.id)).has(round.id);
        if (!isTheirs || !hasOpened(round, now())) {
          throw new ApiError("out-of-step", "That round has not begun.");
        }
      }
      return answer(c, await roundSetup(rooms, room, round));
    })
    .post(
      "/:code/runs",
      members,
      async (c) => desk.show(c, await storeRun(c, await readBody(c, RUN))),
    )
    .post("/:code/leave", members, async (c) => {
      await readBody(c, NOTHING);
      const state = await desk.asMemberNow(c, (state, key) => {
        // A pupil's seat is the teacher's to give and take.
        if (state.room.use !== "class") leave(seatOf(state, key));
      });
      return desk.show(c, state);
    })
    .post("/:code/start", members, async (c) => {
      const { round } = await readBody(c, START);
      const state = await desk.asMemberNow(c, (state, key) => {
        const { room } = state;
        const past = currentRound(room, keyring);
        start(state, key, round, now());
        if (room.use !== "party" || past.id === 0 || past.id === room.round) return;
        changePlan(room);
        return { writes: [{ key: planKey(room.code, "round", past.id), value: past }] };
      });
      return desk.show(c, state);
    })
    .post("/:code/stop", members, async (c) => {
      const { round } = await readBody(c, STOP);
      const state = await desk.asHost(c, (state) => {
        checkUse(state, "game", "party");
        if (round === state.room.round) stop(state.room, now());
      });
      return desk.show(c, state);
    })
    .post("/:code/lock", members, async (c) => {
      const { locked } = await readBody(c, LOCK);
      return desk.show(c, await desk.asHost(c, ({ room }) => lock(room, locked)));
    })
    .post("/:code/remove", members, async (c) => {
      const { player } = await readBody(c, REMOVE);
      const state = await desk.asHost(c, (state) => {
        const { pupil } = seatNumbered(state, player);
        remove(state, player);
        return { writes: pupil ? [erased({ key: cardKey(pupil.card) })] : [] };
      });
      return desk.show(c, state);
    })
    .post("/:code/delete", members, async (c) => {
      await readBody(c, NOTHING);
      await rooms.delete((await desk.asHost(c)).room.code);
      return answer(c, { deleted: true });
    })
    .get("/:code/results", members, async (c) => {
      const { round } = readQuery(c, ROUND);
      const state = await desk.asHost(c, (state) => checkUse(state, "game", "party", "class"));
      return answer(c, await resultsOf(rooms, state, round));
    })
    .get("/:code/runs/:player/:round", members, async (c) => {
      const { player, round } = validate(RUN_PATH, c.req.param());
      const { attempt } = readQuery(c, ATTEMPT);
      const state = await desk.asMemberNow(c, (state, key) => {
        checkUse(state, "game", "party", "class");
        // A pupil goes on with a try from any device that their card is used on.
        if (state.room.use !== "class" || desk.seatIn(c, state)?.id !== player) {
          checkHost(state, key);
        }
      });
      const { room } = state;
      const run = await storedRun(rooms, { room, seat: seatNumbered(state, player) }, {
        round,
        attempt,
      });
      if (!run) throw new ApiError("not-found", "There is no such run.");
      return answer(c, { replay: makeReplay(await wholeRecording(rooms, room, run)) });
    });
}
