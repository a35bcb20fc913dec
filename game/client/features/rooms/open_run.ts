/** A room's run is an ordinary record, so it is saved and taken up again as any other is. */
import { roomSetup } from "../../../formats/api/room_runs.ts";
import type { RoomView } from "../../../formats/api/rooms.ts";
import type { RoomSeat } from "../../../formats/saves/rooms.ts";
import { TICKS_PER_SECOND } from "../../../rules/rules.ts";
import type { Setup } from "../../../rules/session.ts";
import { loadGame, type OpenedRun, openRun } from "../../games/open_run.ts";
import { untilAnswered } from "../../platform/network/retry.ts";
import type { RoomConnection, RoomProps } from "./connection.ts";
import { heldSeat, saveSeat } from "./seats.ts";
import { roomOrigin, runId } from "./sending.ts";

/** Fetches all that a round needs. A lobby asks early, so that nobody starts behind. */
export async function loadRound({ connection, view }: RoomProps, round: number): Promise<Setup> {
  const setup = roomSetup(view, await connection.settings(round), round);
  await untilAnswered(() => loadGame(setup));
  return setup;
}

/** Opens a player's run in `round`, or takes it up where it was. */
export async function openRound(
  room: RoomProps,
  seat: RoomSeat,
  round: number,
): Promise<OpenedRun> {
  const { connection, view } = room;
  const setup = await loadRound(room, round);
  const clock = view.terms.mode === "live" ? roundClock(connection, view) : undefined;
  const opened = await openRun({
    id: runId(seat, round),
    setup,
    origin: roomOrigin(seat, { round }),
    name: seat.name ?? "",
    sharedClock: clock && runClock(clock, setup, seat, round),
  });
  // A pupil who comes back to a game with no clock goes straight on.
  const { run } = opened.recorder;
  if (run.session.pace === "waiting") run.paused.value = false;
  return opened;
}

/**
 * A game whose levels make up the round is joined where it now is. Any other may be lost by standing
 * idle, so a latecomer begins it at its start, and has the time that is left.
 */
function runClock(
  clock: () => number,
  { rules }: Setup,
  seat: RoomSeat,
  round: number,
): () => number {
  if (rules.inRoom?.({ minutes: 1, listLength: 0 })?.ticks) return clock;
  const held = heldSeat(seat.token) ?? seat;
  const ticks = held.lateStart?.round === round ? held.lateStart.ticks : Math.floor(clock());
  saveSeat({ ...held, lateStart: { round, ticks } });
  return () => Math.max(0, clock() - ticks);
}

/** The ticks since the round began. They stop at its end, which the host may bring forward. */
function roundClock(
  connection: RoomConnection,
  { round, startsAt, endsAt, terms }: RoomView,
): () => number {
  return () => {
    const latest = connection.view.peek();
    if (latest?.round === round) endsAt = latest.endsAt;
    const ms = Math.min(connection.now(), endsAt) - startsAt;
    return Math.max(0, Math.min(ms * TICKS_PER_SECOND / 1000, terms.ticks ?? Infinity));
  };
}
