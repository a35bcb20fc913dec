/** The routes of a party and of a family's table. */
import * as v from "valibot";
import { DATE } from "../../../formats/api/archive.ts";
import { utcDate, weekOf } from "../../../formats/api/calendar.ts";
import { ApiError } from "../../../formats/api/protocol.ts";
import { digits } from "../../http/requests.ts";
import { type Call, type Desk, ID, NOTHING } from "../desk.ts";
import { changeRoom, nextId, type RoomState, type Seat } from "../room.ts";
import { textWrites } from "../rooms.ts";
import { roundOf } from "../rounds.ts";
import { sheetOf } from "../sheets.ts";
import { GAME_REQUEST, MAX_LIST_BYTES, planPlay } from "../terms.ts";
import { revisionOf } from "../view.ts";
import { matchOf, maySee, revealOf, weekAtTable } from "./reveal.ts";

const ROUND = v.object({ round: ID });
const SEEN = v.object({ revision: v.optional(digits(0), "0") });
const WEEK = v.object({ date: v.optional(DATE) });

export function addPartyRoutes(desk: Desk): void {
  const { rooms, services: { now } } = desk;

  desk.postAsHost("/next", GAME_REQUEST, ({ room }, request) => {
    const { play, settings } = planPlay(request, "live");
    const settingsId = nextId(room);
    changeRoom(room, { next: { ...play, settingsId } });
    return { writes: textWrites(room.code, settingsId, settings) };
  }, MAX_LIST_BYTES);

  desk.postAsHost("/match/end", NOTHING, ({ room }) => {
    if (room.round === 0 || now() < room.endsAt) {
      throw new ApiError("out-of-step", "A match ends after a round.");
    }
    changeRoom(room, { match: { from: room.match?.from ?? 1, isOver: true } });
  });

  desk.get("/match", async (call) => {
    let state = await call.asMember();
    // The answer to a player's own last post is newer than this instance's copy.
    if (revisionOf(state) < call.query(SEEN).revision) state = await call.asMemberNow();
    presentSeat(call, state);
    return await matchOf(rooms, state, now());
  });
}

export function addTableRoutes(desk: Desk): void {
  const { rooms, services: { now } } = desk;

  desk.get("/table", async (call) => {
    const { date = utcDate(now()) } = call.query(WEEK);
    const state = await call.asMember();
    return await weekAtTable(rooms, state, presentSeat(call, state), weekOf(date));
  });

  desk.get("/reveal", async (call) => {
    // One's own run has often come in within the last second.
    const state = await call.asMemberNow();
    const round = await roundOf(rooms, state.room, call.query(ROUND).round);
    const seat = presentSeat(call, state);
    if (!maySee(round, seat && await sheetOf(rooms, state.room, seat.id), now())) {
      throw new ApiError("daily-hidden", "Enter your own run of this daily first.");
    }
    return await revealOf(rooms, state, round);
  });
}

/** The caller's seat, if they have one. Throws if they have left it. */
function presentSeat(call: Call, state: RoomState): Seat | undefined {
  const seat = call.seatIn(state);
  if (seat?.gone) throw new ApiError("not-your-room", "You have left this room.");
  return seat;
}
