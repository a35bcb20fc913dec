import type { VNode } from "preact";
import { MAX_PLAYERS } from "../../../formats/api/rooms.ts";
import { t, timeText } from "../../platform/messages.ts";
import { goBack, openScreen } from "../../platform/navigation.ts";
import { Button } from "../../ui/controls/button.tsx";
import { CodeForm } from "../../ui/meeting/code_form.tsx";
import { codeText } from "../../ui/meeting/wording.ts";
import { Panel } from "../../ui/panels/panel.tsx";
import { HostForm, type Lists } from "./host_form.tsx";
import { openRoomOf, seatText } from "./invitation.tsx";
import { returnToSeat } from "./room_screen.tsx";
import { heldSeats } from "./seats.ts";

/** The way into rooms from the title: join one, host one, or go back to one. */
export function RoomsScreen({ lists }: { readonly lists: Lists }): VNode {
  const seats = heldSeats().filter(({ isPending }) => !isPending);
  return (
    <Panel title={t("Rooms")} class="wide" onBack={goBack}>
      <div class="columns">
        <div class="stack">
          <h2>{t("Have a code?")}</h2>
          <CodeForm find={(code, link) => openRoomOf(code, openScreen, link.get("host"))} />
        </div>
        <div class="stack">
          <h2>{t("For a class or a party")}</h2>
          <Button icon="people" onClick={() => openScreen(<HostForm lists={lists} />)}>
            {t("Host a room")}
          </Button>
          <p class="hint">
            {t(
              "Up to {max} players race live, or do your spelling list as homework. Nobody needs an account.",
              { max: MAX_PLAYERS },
            )}
          </p>
        </div>
      </div>
      {seats.length > 0 && <h2>{t("Your rooms")}</h2>}
      <div class="columns held-rooms">
        {seats.map((seat) => (
          <Button key={seat.token} onClick={() => returnToSeat(seat)}>
            <bdi>{seat.title}</bdi>
            <small class="hint">
              {[
                seatText(seat),
                codeText(seat.code),
                timeText(seat.at, { day: "numeric", month: "long" }),
              ].join(" · ")}
            </small>
          </Button>
        ))}
      </div>
    </Panel>
  );
}
