import {
  phaseOf,
  type RoomDealing,
  type RoomView,
  type Standing,
} from "../../formats/api/rooms.ts";
import type { Keyring } from "../secrets.ts";
import type { Services } from "../services.ts";
import {
  isFinished,
  isHost,
  mayStart,
  type Room,
  type RoomState,
  type Seat,
  seatOf,
} from "./room.ts";

/** All that ever leaves the server for a player: no one else's words, right or wrong, but the best. */
export function viewFor(state: RoomState, key: string, { keyring, now }: Services): RoomView {
  const { room } = state;
  const { code, terms, round, startsAt, endsAt, locked } = room;
  const you = isHost(state, key) ? null : seatOf(state, key);
  const seats = you && (terms.mode === "homework" || you.gone) ? [you] : state.seats;
  return {
    code,
    terms,
    revision: revisionOf(state),
    now: now(),
    dealing: dealingOf(room, round, keyring),
    round,
    startsAt,
    endsAt,
    locked,
    you: you?.id ?? null,
    canStart: mayStart(state, key, now()),
    standings: standingsOf(room, seats, phaseOf(room, now()) === "over"),
    ...!you && {
      left: seats.filter(({ gone }) => gone === "left").map(({ id, name }) => ({ id, name })),
      hasSpareKey: room.spareKey !== undefined,
    },
  };
}

/** A seat that is used again counts on from its old revision, so the sum only rises. */
export function revisionOf({ room, seats }: RoomState): number {
  return seats.reduce((sum, { revision }) => sum + revision, room.revision);
}

/** A live round's seed cannot be known before it is started, and is found again ever after. */
export function dealingOf(room: Room, round: number, keyring: Keyring): RoomDealing {
  const { code, createdAt, terms, rulesVersion, edition } = room;
  const signature = keyring.sign(`room ${code} ${createdAt} ${terms.mode === "live" ? round : 0}`);
  return { seed: parseInt(signature.slice(0, 8), 16), rulesVersion, edition };
}

function standingsOf(room: Room, seats: readonly Seat[], isOver: boolean): Standing[] {
  const rows = seats.flatMap(({ id, name, gone, run: last, finishedRun }) => {
    const current = room.terms.mode === "homework" || last?.round === room.round ? last : undefined;
    const run = finishedRun ?? current;
    // A player who leaves keeps the place that they have earned, until the next round.
    if (gone && !run) return [];
    return [{
      id,
      name,
      score: run?.score ?? 0,
      round: last?.round ?? 0,
      done: current?.done ?? false,
      finished: run !== undefined && isFinished(run),
      bestWord: isOver && run ? run.best : null,
    }];
  }).sort((a, b) => b.score - a.score);
  return rows.map((row) => ({
    ...row,
    place: 1 + rows.findIndex(({ score }) => score === row.score),
  }));
}
