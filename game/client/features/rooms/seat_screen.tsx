import type { ComponentType, VNode } from "preact";
import type { RoomSeat } from "../../../formats/saves/rooms.ts";
import { t } from "../../platform/messages.ts";
import { showScreen } from "../../platform/navigation.ts";
import { bindTab, tokenOfTab } from "../../platform/network/seat.ts";
import { Connecting, useConnection } from "../../ui/meeting/connecting.tsx";
import { InLanguage } from "../../ui/words/in_language.tsx";
import { RoomConnection, type RoomProps } from "./connection.ts";

interface SeatScreenProps {
  readonly seat: RoomSeat;
  readonly Room: ComponentType<RoomProps>;
}

/** Binds the tab to a seat, connects, and shows `Room` once the first view has come. */
export function showSeat(seat: RoomSeat, Room: SeatScreenProps["Room"]): void {
  const state = tokenOfTab("room") === seat.token ? history.state : {};
  bindTab("room", seat.code, seat.token, { ...state, roomName: seat.name });
  showScreen(<SeatScreen seat={seat} Room={Room} />);
}

function SeatScreen({ seat, Room }: SeatScreenProps): VNode {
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
