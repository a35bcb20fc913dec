import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { RoomSeat } from "../../../formats/saves/rooms.ts";
import { t } from "../../platform/messages.ts";
import { openScreen, showScreen } from "../../platform/navigation.ts";
import { bindTab, tokenOfTab } from "../../platform/network/seat.ts";
import { Connecting, useConnection } from "../../ui/meeting/connecting.tsx";
import { InLanguage } from "../../ui/words/in_language.tsx";
import { TeacherScreen } from "./class/teacher_screen.tsx";
import { RoomConnection, type RoomProps } from "./connection.ts";
import { HomeworkPlayer } from "./homework_player.tsx";
import { HostScreen } from "./host_screen.tsx";
import { LivePlayer } from "./live_player.tsx";
import { loadRound } from "./open_run.ts";
import { PinScreen } from "./pin.tsx";
import { isHost } from "./seats.ts";
import { TableScreen } from "./table/table_screen.tsx";

/** Goes to a seat that was picked from a list, which anyone at the device may have done. */
export function returnToSeat(seat: RoomSeat): void {
  if (seat.pin) openScreen(<PinScreen seat={seat} onRight={() => showRoom(seat)} />);
  else showRoom(seat);
}

export function showRoom(seat: RoomSeat): void {
  const state = tokenOfTab("room") === seat.token ? history.state : {};
  bindTab("room", seat.code, seat.token, { ...state, roomName: seat.name });
  showScreen(<RoomScreen seat={seat} />);
}

function RoomScreen({ seat }: { readonly seat: RoomSeat }): VNode {
  const connection = useConnection(() => new RoomConnection(seat));
  const view = connection.view.value;
  if (!view || connection.failure.value) {
    return (
      <Connecting
        connection={connection}
        title={t("Room")}
        failedTitle={t("Cannot open the room")}
      />
    );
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
  if (isHost(connection.seat) && (use !== "party" || isRound)) return <HostScreen {...room} />;
  return terms.mode === "live" ? <LivePlayer {...room} /> : <HomeworkPlayer {...room} />;
}
