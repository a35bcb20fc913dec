import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { RoomSeat } from "../../../formats/saves/rooms.ts";
import { t } from "../../platform/messages.ts";
import { openScreen, showScreen } from "../../platform/navigation.ts";
import { bindTab, tokenOfTab } from "../../platform/network/seat.ts";
import { Connecting } from "../../ui/meeting/connecting.tsx";
import { Problem } from "../../ui/panels/problem.tsx";
import { InLanguage } from "../../ui/words/in_language.tsx";
import { Connection, type RoomProps } from "./connection.ts";
import { HomeworkPlayer } from "./homework_player.tsx";
import { HostScreen } from "./host_screen.tsx";
import { LivePlayer } from "./live_player.tsx";
import { loadGame } from "./open_run.ts";
import { PinScreen } from "./pin.tsx";
import { isHost } from "./seats.ts";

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
  const connection = useMemo(() => new Connection(seat), [seat]);
  useLayoutEffect(() => connection.open(), [connection]);
  const view = connection.view.value;
  const failure = connection.failure.value;
  if (failure) return <Problem title={t("Cannot open the room")} message={failure} />;
  if (!view) return <Connecting title={t("Room")} poller={connection.poller} />;
  return (
    <InLanguage code={view.terms.language}>
      <Room connection={connection} view={view} />
    </InLanguage>
  );
}

function Room(room: RoomProps): VNode {
  const { connection, view: { terms } } = room;
  useLayoutEffect(() => void loadGame(room, 0).catch((error) => connection.fail(error)), []);
  if (isHost(connection.seat)) return <HostScreen {...room} />;
  return terms.mode === "live" ? <LivePlayer {...room} /> : <HomeworkPlayer {...room} />;
}
