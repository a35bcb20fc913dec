/** What is played in each round of a room, whatever the room is used for. */
import { DAY_MS, firstMoment, lastMoment } from "../../formats/api/calendar.ts";
import { type ClassRound, MORE_TIME_MS } from "../../formats/api/classes.ts";
import { dailySetup } from "../../formats/api/daily.ts";
import { dailyOfRound, TABLE_GRACE_DAYS } from "../../formats/api/parties.ts";
import { ApiError } from "../../formats/api/protocol.ts";
import { MAX_ROUNDS, type RoomDealing, type RoundSetup } from "../../formats/api/rooms.ts";
import type { Play, Room, Seat } from "./room.ts";
import type { Rooms } from "./rooms.ts";

/** A table's rounds are numbered by the days since 1970. */
export const MAX_ROUND_ID = 1_000_000;

export interface Round extends Play {
  readonly id: number;
  /** A run's own seed is this plus its attempt's number, or else plus the round's. */
  readonly seed: number;
  readonly startsAt: number;
  readonly endsAt: number;
}

export type SetRound = Round & ClassRound;

/** Throws if the room has no such round, or not yet. */
export async function roundOf(rooms: Rooms, room: Room, id: number): Promise<Round> {
  if (room.use === "table") return dailyRoundOf(room, id);
  if (room.use === "class" || (room.use === "party" && id < room.round)) {
    const round = (await rooms.plan<Round>(room, "round")).find((round) => round.id === id);
    if (!round) throw noRound();
    return round;
  }
  if (id > MAX_ROUNDS) throw noRound();
  if (room.terms.mode === "live" && id > room.round) throw notBegun();
  const round = currentRound(rooms, room, id);
  // The times of past rounds are not kept.
  return id < room.round ? { ...round, startsAt: 0, endsAt: 0 } : round;
}

/** A round on the room's present terms. */
export function currentRound(rooms: Rooms, room: Room, id: number = room.round): Round {
  const { code, createdAt, terms, rulesVersion, edition, settingsId, startsAt, endsAt } = room;
  // A signature: players cannot know a live round's seed early, and it need not be stored.
  const text = `room ${code} ${createdAt} ${terms.mode === "live" ? id : 0}`;
  const sign = (): string => rooms.services.keyring.sign(text, room.dealer);
  const seed = rooms.memo(code, `seed ${id}`, createdAt, () => parseInt(sign().slice(0, 8), 16));
  return { id, terms, rulesVersion, edition, settingsId, seed, startsAt, endsAt };
}

function dailyRoundOf({ terms }: Room, id: number): Round {
  const daily = dailyOfRound(id);
  if (!daily) throw noRound();
  const { game, date } = daily;
  const { rules, edition, seed } = dailySetup(game, date, false, terms.language);
  return {
    id,
    terms: { ...terms, game },
    rulesVersion: rules.version,
    edition,
    seed: (seed - id) >>> 0,
    startsAt: firstMoment(date),
    endsAt: lastMoment(date),
  };
}

export function dealingOf({ seed, rulesVersion, edition }: Round): RoomDealing {
  return { seed, rulesVersion, edition };
}

export async function roundSetup(rooms: Rooms, room: Room, round: Round): Promise<RoundSetup> {
  const settings = await rooms.text(room.code, round.settingsId);
  return { terms: round.terms, dealing: dealingOf(round), settings };
}

export function isSet(round: Round): round is SetRound {
  return "activity" in round;
}

/** When a round closes for one player. */
export function endFor({ endsAt, terms }: Round, { pupil }: Seat): number {
  return endsAt > 0 && pupil?.supports.moreTime ? endsAt + MORE_TIME_MS[terms.mode] : endsAt;
}

/** Whether a class's round is set for a pupil. One that closed before they came is not. */
export function isSetFor({ group, endsAt }: SetRound, { pupil }: Seat): boolean {
  if (!pupil || (group !== null && group !== pupil.group)) return false;
  return endsAt === 0 || endsAt > (group === null ? pupil.addedAt : pupil.groupedAt);
}

export function hasOpened({ startsAt, endsAt }: Round, now: number): boolean {
  return endsAt > 0 && now >= startsAt;
}

/** Throws unless a run may be sent for `round`. Being late, or in another group by now, is no bar. */
export function checkPlayable(
  room: Room,
  round: Round,
  attempt: number | undefined,
  now: number,
): void {
  if (room.use === "table" && now > round.endsAt + TABLE_GRACE_DAYS * DAY_MS) {
    const details = { reason: "run-too-old", values: { days: TABLE_GRACE_DAYS } } as const;
    throw new ApiError("expired", "This run is too old to be entered.", details);
  }
  if (isSet(round) !== (attempt !== undefined)) {
    throw new ApiError("malformed", "attempt: A class's run has one, and no other does");
  }
  if (!isSet(round)) return;
  if (!hasOpened(round, now)) throw notBegun();
  if (round.activity === "test" && attempt !== 1) {
    throw new ApiError("illegal", "A test has one attempt.");
  }
}

function noRound(): ApiError {
  return new ApiError("not-found", "There is no such round.");
}

export function notBegun(): ApiError {
  return new ApiError("out-of-step", "That round has not begun.");
}
