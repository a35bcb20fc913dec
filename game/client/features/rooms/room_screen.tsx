import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { RoomSeat } from "../../../formats/saves/rooms.ts";
import { t } from "../../platform/messages.ts";
import { showScreen } from "../../platform/navigation.ts";
import { bindTab, tokenOfTab } from "../../platform/network/seat.ts";
import { Connecting, useConnection } from "../../ui/meeting/connecting.tsx";
import { InLanguage } from "../../ui/words/in_language.tsx";
import { TeacherScreen } from "./class/teacher_screen.tsx";
import { RoomConnection, type RoomProps } from "./connection.ts";
import { HomeworkPlayer } from "./homework_player.tsx";
import { LivePlayer } from "./live.tsx";
import { loadRound } from "./open_run.ts";
import { Party } from "./party/party.tsx";
import { Projector } from "./projector.tsx";
import { isHost } from "./seats.ts";
import { TableScreen } from "./table/table_screen.tsx";

/** Binds the tab to a seat, connects, and shows the first screen of that seat in that room. */
export function showRoom(seat: RoomSeat): void {
  const state = tokenOfTab("room") === seat.token ? history.state : {};
  bindTab("room", seat.code, seat.token, { ...state, roomName: seat.name });
  showScreen(<SeatScreen seat={seat} />);
}

function SeatScreen({ seat }: { readonly seat: RoomSeat }): VNode {
  const connection = useConnection(() => new RoomConnection(seat));
  const view = connection.view.value;
  if (!view || connection.failure.value) {
    const failedTitle = t("Cannot open the room");
    return <Connecting connection={connection} title={t("Room")} failedTitle={failedTitle} />;
  }
  return (
    <InLanguage code={view.terms.language}>
      <Room connection={connection} view={view} />
    </InLanguage>
  );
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
