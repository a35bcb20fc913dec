/** A room's run is an ordinary record, so it is saved and taken up again as any other is. */
import { roomSetup } from "../../../formats/api/room_runs.ts";
import type { RoomView } from "../../../formats/api/rooms.ts";
import { parseReplay } from "../../../formats/replay.ts";
import type { RoomSeat } from "../../../formats/saves/rooms.ts";
import type { Edition } from "../../../rules/lexicon.ts";
import { TICKS_PER_SECOND } from "../../../rules/rules.ts";
import { editionOf, Session, type Setup } from "../../../rules/session.ts";
import { GAMES } from "../../games/table.ts";
import { untilAnswered } from "../../platform/network/polling.ts";
import { preferences } from "../../platform/storage/preferences.ts";
import { loadEdition } from "../../platform/words/edition.ts";
import type { GameView } from "../../play/game_view.ts";
import { Recorder } from "../../play/records/recorder.ts";
import { records } from "../../play/records/records.ts";
import { summarise } from "../../play/records/summary.ts";
import { replayAsync } from "../../play/replays/replaying.ts";
import { Run } from "../../play/run.ts";
import type { Connection, RoomProps } from "./connection.ts";
import { roomOrigin, runId } from "./sending.ts";

export interface RoomRun {
  readonly recorder: Recorder;
  readonly gameView: GameView;
}

/** All that a round needs. A lobby asks for it early, so that nobody starts behind. */
export async function loadGame(
  { connection, view }: RoomProps,
  round: number,
): Promise<[Setup, Edition, GameView]> {
  const setup = roomSetup(view, await connection.settings(), round);
  const files = () =>
    Promise.all([loadEdition(editionOf(setup)), GAMES[view.terms.game].loadView()]);
  return [setup, ...await untilAnswered(files)];
}

/** Opens the record of a player's run in `round`, or takes it up where it was. */
export async function openRun(room: RoomProps, seat: RoomSeat, round: number): Promise<RoomRun> {
  const [setup, edition, gameView] = await loadGame(room, round);
  const { connection, view } = room;
  const game = GAMES[view.terms.game];
  const id = runId(seat, round);
  const saved = records.latest(id)?.replay;
  const session = saved
    ? await replayAsync(parseReplay(saved), edition)
    : new Session(setup, edition);
  // Another tab may have played on meanwhile.
  if (records.latest(id)?.replay !== saved) return await openRun(room, seat, round);
  records.start({
    id,
    origin: roomOrigin(seat, round),
    name: seat.name ?? "",
    preferredDifficulty: preferences.value.difficulty,
  }, summarise(session, game));

  const isLive = view.terms.mode === "live";
  const run = new Run(session, { sharedClock: isLive ? roundClock(connection, view) : undefined });
  run.paused.value = !isLive && saved !== undefined && session.pace === "running";
  return { recorder: new Recorder(records, id, run, game), gameView };
}

/** The ticks since the round began. They stop at its end, which the host may bring forward. */
function roundClock(
  connection: Connection,
  { round, startsAt, endsAt, terms }: RoomView,
): () => number {
  return () => {
    const latest = connection.view.peek();
    if (latest?.round === round) endsAt = latest.endsAt;
    const ms = Math.min(connection.now(), endsAt) - startsAt;
    return Math.max(0, Math.min(ms * TICKS_PER_SECOND / 1000, terms.ticks ?? Infinity));
  };
}
