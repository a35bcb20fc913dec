/** The routes of a party and of a family's table. */
import { Hono } from "hono";
import * as v from "valibot";
import { DATE } from "../../../formats/api/archive.ts";
import { utcDate, weekOf } from "../../../formats/api/calendar.ts";
import { ApiError } from "../../../formats/api/protocol.ts";
import { answer, digits, readBody, readQuery } from "../../http/requests.ts";
import type { Desk } from "../desk.ts";
import { checkUse, nextId } from "../room.ts";
import { textWrites } from "../rooms.ts";
import { roundOf } from "../rounds.ts";
import { MAX_ROUND_ID, NOTHING } from "../routes.ts";
import { sheetOf } from "../sheets.ts";
import { GAME_REQUEST, MAX_LIST_BYTES, planPlay } from "../terms.ts";
import { matchOf, maySee, revealOf, weekAtTable } from "./reveal.ts";

const ROUND = v.object({ round: digits(1, MAX_ROUND_ID) });
const WEEK = v.object({ date: v.optional(DATE) });

export function partyRoutes(desk: Desk): Hono {
  const { rooms, services: { now }, gate: { members } } = desk;
  return new Hono()
    .post("/:code/next", members, async (c) => {
      const { play, settings } = planPlay(await readBody(c, GAME_REQUEST, MAX_LIST_BYTES), "live");
      const state = await desk.asHost(c, (state) => {
        checkUse(state, "party");
        const { room } = state;
        room.next = { ...play, settingsId: nextId(room) };
        room.revision++;
        return { writes: textWrites(room.code, room.next.settingsId, settings) };
      });
      return desk.show(c, state);
    })
    .post("/:code/match/end", members, async (c) => {
      await readBody(c, NOTHING);
      const state = await desk.asHost(c, (state) => {
        checkUse(state, "party");
        const { room } = state;
        if (room.round === 0 || now() < room.endsAt) {
          throw new ApiError("out-of-step", "A match ends after a round.");
        }
        room.match = { from: room.match?.from ?? 1, isOver: true };
        room.revision++;
      });
      return desk.show(c, state);
    })
    .get("/:code/match", members, async (c) => {
      const state = await desk.asMember(c, (state) => checkUse(state, "party"));
      if (desk.seatIn(c, state)?.gone) throw hasLeft();
      return answer(c, await matchOf(rooms, state, now()));
    })
    .get("/:code/table", members, async (c) => {
      const { date = utcDate(now()) } = readQuery(c, WEEK);
      const state = await desk.asMember(c, (state) => checkUse(state, "table"));
      const seat = desk.seatIn(c, state);
      if (seat?.gone) throw hasLeft();
      return answer(c, await weekAtTable(rooms, state, seat, weekOf(date)));
    })
    .get("/:code/reveal", members, async (c) => {
      // One's own run has often come in within the last second.
      const state = await desk.asMemberNow(c, (state) => checkUse(state, "table"));
      const round = await roundOf(rooms, state.room, readQuery(c, ROUND).round);
      const seat = desk.seatIn(c, state);
      if (seat?.gone) throw hasLeft();
      if (!maySee(round, seat && await sheetOf(rooms, state.room, seat.id), now())) {
        throw new ApiError("daily-hidden", "Enter your own run of this daily first.");
      }
      return answer(c, await revealOf(rooms, state, round));
    });
}

function hasLeft(): ApiError {
  return new ApiError("not-your-room", "You have left this room.");
}
