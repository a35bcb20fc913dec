import {
  phaseOf,
  type RoomInvitation,
  type RoomView,
  type Standing,
} from "../../formats/api/rooms.ts";
import {
  isFinished,
  isHost,
  mayStart,
  type Room,
  type RoomState,
  type Seat,
  seatOf,
} from "./room.ts";
import type { Rooms } from "./rooms.ts";
import { currentRound, dealingOf } from "./rounds.ts";

/** A player is shown nobody else's words, right or wrong, but for their best. */
export function viewFor(rooms: Rooms, state: RoomState, key: string): RoomView {
  const { room } = state;
  const { code, use = "game", name, terms, round, startsAt, endsAt, locked, match } = room;
  const now = rooms.services.now();
  const you = isHost(state, key) ? null : seatOf(state, key);
  const seats = you && (terms.mode === "homework" || you.gone) ? [you] : state.seats;
  const view: RoomView = {
    code,
    use,
    name,
    terms,
    revision: revisionOf(state),
    now,
    dealing: dealingOf(currentRound(rooms, room)),
    round,
    startsAt,
    endsAt,
    locked,
    next: room.next?.terms,
    match,
    planRevision: room.planRevision,
    you: you?.id ?? null,
    canStart: mayStart(state, key, now),
    standings: standingsOf(room, seats, phaseOf(room, now) === "over"),
  };
  if (you) return view;
  const left = seats.filter(({ gone }) => gone === "left").map(({ id, name }) => ({ id, name }));
  return { ...view, left, hasSpareKey: room.spareKey !== undefined };
}

/** A seat that is used again counts on from its old revision, so the sum only rises. */
export function revisionOf({ room, seats }: RoomState): number {
  return seats.reduce((sum, { revision }) => sum + revision, room.revision);
}

export function invitationTo({ code, use = "game", name, terms }: Room): RoomInvitation {
  return { code, use, name, terms };
}

function standingsOf(room: Room, seats: readonly Seat[], isOver: boolean): Standing[] {
  const rows = seats.map(({ id, name, gone, run: last, finishedRun }) => {
    // A table's scores would tell of a daily that its host has yet to play.
    if (room.use === "table") last = undefined;
    const current = room.terms.mode === "homework" || last?.round === room.round ? last : undefined;
    const run = finishedRun ?? current;
    // A player who leaves keeps the place that they have earned, until the next round.
    if (gone && !run) return undefined;
    return {
      id,
      name,
      place: 0,
      score: run?.score ?? 0,
      round: last?.round ?? 0,
      done: current?.done ?? false,
      finished: run !== undefined && isFinished(run),
      bestWord: isOver && run ? run.best : null,
    };
  }).filter((row) => row !== undefined).sort((a, b) => b.score - a.score);
  rows.forEach((row, index) => {
    const above = rows[index - 1];
    row.place = above?.score === row.score ? above.place : index + 1;
  });
  return rows;
}
