/**
 * A room, and what can happen to it. Nothing here knows of HTTP or storage, and time is an argument:
 * a round ends not by a timer, but because its end has passed.
 */
import { HOUR_MS } from "../../formats/api/calendar.ts";
import type { Pupil } from "../../formats/api/classes.ts";
import { ApiError } from "../../formats/api/protocol.ts";
import {
  MAX_PLAYERS,
  MAX_ROUNDS,
  phaseOf,
  type RoomTerms,
  type RoomUse,
  type RoomView,
  type TryId,
} from "../../formats/api/rooms.ts";
import { type ScoredWord, TICKS_PER_SECOND } from "../../rules/rules.ts";
import { unusedName } from "../names/twins.ts";

/** Long enough for every page to hear of a round before it begins. */
export const COUNTDOWN_MS = 5000;

/** A player who leaves keeps their id. Past this many, the ids of those with no run are reused. */
export const MAX_SEATS = 3 * MAX_PLAYERS;

/** That a room is in use is written down no more often than this. */
const HEARTBEAT_MS = 60_000;

/** While the host has been away for between these two times, the players may start rounds. */
const HOST_AWAY_MS = { from: 2 * HEARTBEAT_MS, to: HOUR_MS };

/** What decides a round's runs, but for its seed. */
export interface Play {
  terms: RoomTerms;
  rulesVersion: number;
  edition: number;
  /** Names its settings in the store. Left out, they are the room's first. */
  settingsId?: number;
}

/** The part of a room that is not any one player's, with the round under way or last played. */
export interface Room extends Play {
  readonly code: string;
  /** Left out, it is `game`. */
  readonly use?: RoomUse;
  name?: string;
  /** The hash of its maker's secret. */
  readonly key: string;
  /** The same for each device that the room has been handed to, the newest last. */
  hostKeys?: readonly string[];
  /** The hashes of the passes that make one more device a host, once. */
  handover?: { readonly key: string; readonly until: number };
  spareKey?: string;
  /** In a room that was restored: the secret of its first store, from which its seeds come. */
  readonly dealer?: string;
  createdAt: number;
  revision: number;
  round: number;
  startsAt: number;
  endsAt: number;
  locked: boolean;
  usedAt: number;
  hostSeenAt: number;
  /** When the life of the room's keys was last extended. */
  renewedAt: number;
  /** Rises with each change to the stored rounds and lists, and to a class's pupils. */
  planRevision?: number;
  /** The last number that was given to a round of a class, a list or settings. */
  lastId?: number;
  /** In a party. */
  next?: Play;
  match?: RoomView["match"];
}

/** How far a run has come. */
export interface Progress extends TryId {
  readonly score: number;
  readonly best: ScoredWord | null;
  /** No more moves will come. Flags that are false are left out, to keep a seat small. */
  readonly done?: boolean;
  /** Read it through `isFinished`. */
  readonly finished?: boolean;
  readonly late?: boolean;
  /** How many moves there have been, and their hash: none can be taken back. */
  readonly moves: number;
  readonly hash: string;
  /** The moves since the replay was last stored. Holding them here saves a write for each word. */
  readonly tail?: string;
}

/** A run stored with no `finished` counts as finished if it is done, until its replay is read. */
export function isFinished({ finished, done = false }: Progress): boolean {
  return finished ?? done;
}

export interface PupilFacts extends Omit<Pupil, "id" | "name"> {
  /** Rounds that closed before these times were not set for this pupil. */
  readonly addedAt: number;
  readonly groupedAt: number;
}

/** Every seat of a room is read each second, so it is kept small. See `changeSeat`. */
export interface Seat {
  readonly id: number;
  readonly key: string;
  readonly name: string;
  readonly revision: number;
  /** The round in which the player last joined. */
  readonly since: number;
  readonly gone?: "left" | "removed";
  /** A removed player's runs may still be in the store. */
  readonly isErasing?: boolean;
  /** In a class. */
  readonly pupil?: PupilFacts;
  /** In the last round that the player has played in. */
  readonly run?: Progress;
  /** In homework: the last finished try, while `run` is not one. */
  readonly finishedRun?: Progress;
}

export interface RoomState {
  readonly room: Room;
  /** In the order of their ids. */
  readonly seats: Seat[];
}

/** Requests share the seats that were read, so a seat is replaced and never changed in place. */
export function changeSeat({ seats }: RoomState, seat: Seat, changes: Partial<Seat>): void {
  seats[seat.id - 1] = { ...seat, ...changes, revision: seat.revision + 1 };
}

/** A change is stored only if it raises the revision, or notes that the room was used. */
export function changeRoom(room: Room, changes: Partial<Room>): void {
  Object.assign(room, changes, { revision: room.revision + 1 });
}

export function present({ seats }: RoomState): Seat[] {
  return seats.filter(({ gone }) => !gone);
}

export function isHost({ room }: RoomState, key: string): boolean {
  return room.key === key || Boolean(room.hostKeys?.includes(key));
}

export function checkHost(state: RoomState, key: string): void {
  if (!isHost(state, key)) throw new ApiError("not-the-host", "Only the host can do this.");
}

/** Whether its rounds are each pupil's own tries at one list. */
export function isHomework({ use, terms }: Room): boolean {
  return use === undefined && terms.mode === "homework";
}

/** The seat that `key` took, even if its player has left. */
export function seatOf({ seats }: RoomState, key: string): Seat {
  const seat = seats.find((seat) => seat.key === key);
  if (!seat) throw new ApiError("not-your-room", "You are not a player in this room.");
  if (seat.gone === "removed") throw new ApiError("removed", "The host has removed you.");
  return seat;
}

/** Notes that the room is in use, and ends a live round that everyone has finished. */
export function visit(state: RoomState, key: string, now: number): void {
  const { room } = state;
  if (!isHost(state, key)) seatOf(state, key);
  else if (now - room.hostSeenAt >= HEARTBEAT_MS) room.hostSeenAt = room.usedAt = now;
  if (now - room.usedAt >= HEARTBEAT_MS) room.usedAt = now;
  const isPlaying = ({ gone, run }: Seat): boolean =>
    !gone && !(run?.round === room.round && run.done);
  const isLive = room.terms.mode === "live";
  if (isLive && !state.seats.some(isPlaying) && present(state).length > 0) stop(room, now);
}

/** Throws unless a newcomer may join. */
export function checkOpen(state: RoomState, now: number): void {
  const { room, seats } = state;
  if (room.use === "class") {
    const message = "This is a class. Use the code on your own card.";
    throw new ApiError("room-locked", message, { reason: "needs-card" });
  }
  if (room.locked) throw new ApiError("room-locked", "The host has locked this room.");
  if (room.terms.mode === "homework" && phaseOf(room, now) === "over") {
    throw new ApiError("room-closed", "This homework has closed.");
  }
  if ((seats.length >= MAX_SEATS && !vacantSeat(state)) || isFull(state)) throw roomFull();
}

function vacantSeat({ seats }: RoomState): Seat | undefined {
  return seats.find(({ gone, isErasing }) => gone === "removed" && !isErasing) ??
    seats.find(({ gone, run }) => gone && !run);
}

function isFull(state: RoomState): boolean {
  return present(state).length >= MAX_PLAYERS && !abandonedSeat(state);
}

function roomFull(): ApiError {
  return new ApiError("room-full", `This room has ${MAX_PLAYERS} players already.`);
}

/** A seat whose page was closed: nothing has come from it in a whole live round. */
function abandonedSeat(state: RoomState): Seat | undefined {
  return present(state)
    .find(({ since, run }) => Math.max(since, run?.round ?? 0) < state.room.round - 1);
}

/**
 * Seats a newcomer, or gives a player who left their old seat. A locked room takes back only those
 * who have played in it. A player who was removed is a newcomer once the host has unlocked it.
 */
export function join(state: RoomState, key: string, name: string, now: number): void {
  const { room, seats } = state;
  if (isHost(state, key)) throw new ApiError("not-your-room", "To play, join with a new secret.");
  const old = seats.find((seat) => seat.key === key);
  if (old && !old.gone) return;
  if (old && (room.locked || old.isErasing)) seatOf(state, key);
  if (!old?.run) checkOpen(state, now);
  else if (isFull(state)) throw roomFull();
  const spare = present(state).length >= MAX_PLAYERS && abandonedSeat(state);
  if (old?.gone === "left") changeSeat(state, old, { gone: undefined, since: room.round });
  else {
    const reused = old ?? (seats.length >= MAX_SEATS ? vacantSeat(state) : undefined);
    const { id = seats.length + 1, revision = 0 } = reused ?? {};
    const taken = seats.filter((seat) => seat !== reused).map(({ name }) => name);
    const since = room.round;
    seats[id - 1] = { id, key, name: unusedName(name, taken), revision: revision + 1, since };
  }
  if (spare) leave(state, spare);
  // Changing the room too means that two who take the last seat at once cannot both have it.
  room.revision++;
}

/** Frees the seat. The host keeps its results, and so its name if it has any. */
export function leave(state: RoomState, seat: Seat): void {
  if (!seat.gone) changeSeat(state, seat, { gone: "left" });
}

/**
 * Also locks the room, as a new secret is all that it takes to come back under a new name. The runs
 * are erased afterwards, by whichever of the host's requests gets to the end of it.
 */
export function remove(state: RoomState, id: number): void {
  const { key, revision, since, gone } = seatNumbered(state, id);
  if (gone === "removed") return;
  const rest = { id, key, name: "", revision: revision + 1, since };
  state.seats[id - 1] = { ...rest, gone: "removed", isErasing: true };
  if (state.room.use === "class") changePlan(state.room);
  else lock(state.room, true);
}

export function seatNumbered({ seats }: RoomState, id: number): Seat {
  const seat = seats[id - 1];
  if (!seat) throw new ApiError("not-found", "There is no such player.");
  return seat;
}

export function changePlan(room: Room): void {
  changeRoom(room, { planRevision: (room.planRevision ?? 0) + 1 });
}

export function nextId(room: Room): number {
  return room.lastId = (room.lastId ?? 0) + 1;
}

export function lock(room: Room, locked: boolean): void {
  if (room.locked !== locked) changeRoom(room, { locked });
}

export function mayStart(state: RoomState, key: string, now: number): boolean {
  const { room } = state;
  if (room.terms.mode !== "live" || room.round >= MAX_ROUNDS || now < room.endsAt) return false;
  if (isHost(state, key)) return true;
  // A list is secret until its first round, and its teacher may only be showing another window.
  if (room.locked || (room.round === 0 && room.terms.listName !== null)) return false;
  const away = now - room.hostSeenAt;
  return away >= HOST_AWAY_MS.from && away < HOST_AWAY_MS.to;
}

/** Starts the round with this number. Asking again for one that has begun is harmless. */
export function start(state: RoomState, key: string, round: number, now: number): void {
  const { room } = state;
  if (round <= room.round) return;
  if (round !== room.round + 1 || !mayStart(state, key, now)) {
    checkHost(state, key);
    throw new ApiError("out-of-step", "That round cannot be started now.");
  }
  Object.assign(room, room.next, { next: undefined });
  if (room.match?.isOver) room.match = { from: round, isOver: false };
  const startsAt = now + COUNTDOWN_MS;
  const endsAt = startsAt + Math.ceil((room.terms.ticks ?? 0) * 1000 / TICKS_PER_SECOND);
  changeRoom(room, { round, startsAt, endsAt });
}

/** Ends the round, or closes the homework. */
export function stop(room: Room, now: number): void {
  if (now < room.endsAt) changeRoom(room, { endsAt: now });
}
