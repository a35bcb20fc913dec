import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { RoomSeat } from "../../../formats/saves/rooms.ts";
import { TeacherScreen } from "./class/teacher_screen.tsx";
import type { RoomProps } from "./connection.ts";
import { HomeworkPlayer } from "./homework_player.tsx";
import { LivePlayer } from "./live.tsx";
import { loadRound } from "./open_run.ts";
import { Party } from "./party/party.tsx";
import { Projector } from "./projector.tsx";
import { showSeat } from "./seat_screen.tsx";
import { isHost } from "./seats.ts";
import { TableScreen } from "./table/table_screen.tsx";

export function showRoom(seat: RoomSeat): void {
  showSeat(seat, Room);
}

function Room(room: RoomProps): VNode {
  const { connection, view: { use, terms, round } } = room;
  useLayoutEffect(() => {
    const isKnown = use === "game" || (use === "party" && round > 0);
    if (isKnown) loadRound(room, round).catch((error) => connection.fail(error));
  }, [round]);
  if (use === "class") return <TeacherScreen {...room} />;
  if (use === "table") return <TableScreen {...room} />;
  // A party's host who does not play has a screen for all to watch, and between rounds a player's.
  const isRound = connection.phase.value === "countdown" || connection.phase.value === "running";
  if (isHost(connection.seat) && (use !== "party" || isRound)) return <Projector {...room} />;
  if (terms.mode === "homework") return <HomeworkPlayer {...room} />;
  return <LivePlayer {...room} BetweenRounds={use === "party" ? Party : undefined} />;
}
