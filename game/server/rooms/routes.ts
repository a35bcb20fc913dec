/** The routes that every room has. */
import * as v from "valibot";
import { ApiError } from "../../formats/api/protocol.ts";
import { MAX_ROUNDS } from "../../formats/api/rooms.ts";
import { makeReplay } from "../../formats/replay.ts";
import {
  addressOf,
  answer,
  digits,
  limited,
  readBody,
  validate,
  wholeNumber,
} from "../http/requests.ts";
import { codeOf, keyOf, SECRET, shortKey } from "../meeting/access.ts";
import { MAX_WAIT_MS, NEWS, pause } from "../meeting/waiting.ts";
import { acceptName } from "../names/screen.ts";
import { storedSize } from "../storage/store.ts";
import { type Desk, ID, NOTHING } from "./desk.ts";
import { cardKey, planKey } from "./keys.ts";
import { claim, offerPass } from "./passes.ts";
import { resultsOf } from "./results.ts";
import {
  changePlan,
  checkHost,
  checkOpen,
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
import {
  currentRound,
  hasOpened,
  isSet,
  isSetFor,
  notBegun,
  roundOf,
  roundSetup,
} from "./rounds.ts";
import { RUN, takeRun } from "./runs.ts";
import { sheetOf } from "./sheets.ts";
import { storedRun, wholeRecording } from "./stored_runs.ts";
import { MAX_LIST_BYTES, planRoom, ROOM_REQUEST } from "./terms.ts";
import { invitationTo, revisionOf, viewFor } from "./view.ts";

/** About what a room takes in the store, without its settings. */
const ROOM_BYTES = 500;

const JOIN = v.object({ name: v.string() });
const START = v.object({ round: wholeNumber(1, MAX_ROUNDS) });
const STOP = v.object({ round: wholeNumber(0, MAX_ROUNDS) });
const LOCK = v.object({ locked: v.boolean() });
const REMOVE = v.object({ player: wholeNumber(1, MAX_SEATS) });
const ROUND = v.object({ round: v.optional(ID) });
const ATTEMPT = v.object({ attempt: v.optional(digits(1, MAX_ROUNDS)) });
const RUN_PATH = v.object({ player: digits(1, MAX_SEATS), round: ID });
const PASS = v.object({
  pass: v.pipe(v.string(), v.regex(SECRET), v.transform(shortKey)),
  spare: v.optional(v.boolean(), false),
});
const CLAIM = v.object({ pass: v.pipe(v.string(), v.transform(shortKey)) });

export function addRoomRoutes(desk: Desk): void {
  const { rooms, routes, services: { editions, limiter, stopping, now } } = desk;

  routes.post("/", limited(limiter, "room"), async (c) => {
    const key = keyOf(c, "room");
    const request = await readBody(c, ROOM_REQUEST, MAX_LIST_BYTES);
    const { makeRoom, settings } = planRoom(request, key, now());
    const bytes = ROOM_BYTES + storedSize([{ key: [], value: settings }]);
    const create = () => rooms.create(makeRoom, settings);
    const state = await limiter.paying("roomBytes", addressOf(c), bytes, create);
    return answer(c, viewFor(rooms, state, key), 201);
  });

  routes.get("/:code/invitation", desk.gate.visitors, async (c) => {
    const state = await rooms.read(codeOf(c, "room"));
    checkOpen(state, now());
    return answer(c, invitationTo(state.room));
  });

  desk.post("/join", JOIN, async (call, typed) => {
    const { code, key } = call;
    const { room, seats } = await rooms.read(code);
    const old = seats.find((seat) => seat.key === key && seat.gone !== "removed");
    const name = old?.name ?? await acceptName(typed.name, editions, room.terms.language);
    const sit = () =>
      rooms.update(code, (state) => {
        join(state, key, name, now());
        visit(state, key, now());
      });
    return call.viewOf(await limiter.paying("seats", addressOf(call.c), old ? 0 : 1, sit));
  });

  desk.post("/claim", CLAIM, async (call, { pass }) => {
    return call.viewOf(
      await rooms.update(call.code, (state) => claim(state, call.key, pass, now())),
    );
  });

  desk.get("", async (call) => {
    const { after } = call.query(NEWS);
    const giveUpAt = now() + MAX_WAIT_MS;
    let state = await call.asMember();
    while (revisionOf(state) <= after && now() < giveUpAt && !stopping.aborted) {
      await pause(rooms.freshFor(call.code), stopping);
      if (!stopping.aborted) state = await rooms.read(call.code);
    }
    return call.viewOf(state);
  });

  desk.get("/settings", async (call) => {
    const { round: id } = call.query(ROUND);
    // A round that has only just been set or started may be newer than this instance's copy.
    const state = await (id ? call.asMemberNow() : call.asMember());
    const { room } = state;
    const round = id ? await roundOf(rooms, room, id) : currentRound(rooms, room);
    const seat = call.seatIn(state);
    if (seat && isSet(round)) {
      const isTheirs = isSetFor(round, seat) || (await sheetOf(rooms, room, seat.id)).has(round.id);
      if (!isTheirs || !hasOpened(round, now())) throw notBegun();
    }
    return await roundSetup(rooms, room, round);
  });

  desk.post("/runs", RUN, async (call, report) => {
    const take = (state: RoomState) => takeRun(rooms, state, seatOf(state, call.key), report);
    return call.viewOf(await call.asMember(take));
  });

  desk.post("/leave", NOTHING, async (call) => {
    const state = await call.asMemberNow((state) => {
      // A pupil's seat is the teacher's to give and take.
      if (state.room.use !== "class") leave(state, seatOf(state, call.key));
    });
    return call.viewOf(state);
  });

  desk.post("/start", START, async (call, { round }) => {
    const state = await call.asMemberNow((state) => {
      const { room } = state;
      const past = currentRound(rooms, room);
      start(state, call.key, round, now());
      if (room.use !== "party" || past.id === 0 || past.id === room.round) return;
      changePlan(room);
      return { writes: [{ key: planKey(room.code, "round", past.id), value: past }] };
    });
    return call.viewOf(state);
  });

  desk.only("game", "party").postAsHost("/stop", STOP, ({ room }, { round }) => {
    if (round === room.round) stop(room, now());
  });

  desk.postAsHost("/lock", LOCK, ({ room }, { locked }) => lock(room, locked));

  desk.postAsHost(
    "/passes",
    PASS,
    ({ room }, { pass, spare }) => offerPass(room, pass, spare, now()),
  );

  desk.postAsHost("/remove", REMOVE, (state, { player }) => {
    const { pupil } = seatNumbered(state, player);
    remove(state, player);
    return { writes: pupil ? [erased(cardKey(pupil.card))] : [] };
  });

  desk.post("/delete", NOTHING, async (call) => {
    await call.asHost();
    await rooms.delete(call.code);
    return { deleted: true };
  });

  // A table's results would tell of a daily that its host has yet to play.
  const notTables = desk.only("game", "party", "class");

  notTables.get("/results", async (call) => {
    const { round } = call.query(ROUND);
    return await resultsOf(rooms, await call.asHost(), round);
  });

  notTables.get("/runs/:player/:round", async (call) => {
    const { player, round } = validate(RUN_PATH, call.c.req.param());
    const which = { round, ...call.query(ATTEMPT) };
    const state = await call.asMemberNow();
    const { room } = state;
    // A pupil goes on with a try from any device that their card is used on.
    if (room.use !== "class" || call.seatIn(state)?.id !== player) checkHost(state, call.key);
    const run = await storedRun(rooms, { room, seat: seatNumbered(state, player) }, which);
    if (!run) throw new ApiError("not-found", "There is no such run.");
    return { replay: makeReplay(await wholeRecording(rooms, room, run)) };
  });
}
