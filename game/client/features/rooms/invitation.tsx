import type { VNode } from "preact";
import { parseCode } from "../../../formats/api/codes.ts";
import type { RoomInvitation } from "../../../formats/api/rooms.ts";
import type { RoomSeat } from "../../../formats/saves/rooms.ts";
import { isGameId } from "../../../rules/games.ts";
import { GameArt } from "../../games/game_art.tsx";
import { call, isFinal } from "../../platform/http.ts";
import { t } from "../../platform/messages.ts";
import { goBack, openScreen, showScreen } from "../../platform/navigation.ts";
import { tokenOfTab } from "../../platform/seat.ts";
import { toast } from "../../platform/toast.ts";
import { notACodeText } from "../../ui/meeting/code_form.tsx";
import { SeatChoice } from "../../ui/meeting/seat_choice.tsx";
import { SeatForm } from "../../ui/meeting/seat_form.tsx";
import { needsNewerText } from "../../ui/meeting/wording.ts";
import { Panel } from "../../ui/panel.tsx";
import { Problem } from "../../ui/problem.tsx";
import { messageOf } from "../../ui/wording.ts";
import { showRoom } from "./room_screen.tsx";
import { heldSeat, heldSeats } from "./seats.ts";
import { takeSeat } from "./take_seat.ts";
import { roomTitle, termsText } from "./wording.ts";

/** Follows a link to a room, the host's private one too, or takes the room up after a reload. */
export async function showRoomOf(text: string, hostToken: string | null): Promise<void> {
  const code = parseCode(text);
  if (!code) return showScreen(<Problem title={t("Cannot join")} message={notACodeText()} />);
  const token = hostToken ?? tokenOfTab("room");
  if (token) {
    // A browser that saves nothing still has the tab's own state.
    const name = hostToken ? null : history.state.roomName;
    return showRoom(heldSeat(token) ?? { code, token, name, title: "", at: Date.now() });
  }
  try {
    await openRoomOf(code, showScreen);
  } catch (error) {
    const retry = isFinal(error) ? undefined : () => showRoomOf(code, null);
    showScreen(<Problem title={t("Cannot join")} message={messageOf(error)} onRetry={retry} />);
  }
}

/** Offers this device's seats in a room, or else a new one. Throws if there is neither. */
export async function openRoomOf(code: string, show: (screen: VNode) => void): Promise<void> {
  const held = heldSeats().filter((seat) => seat.code === code);
  if (held.length === 0) return await offerSeat(code, show);
  const newcomer = {
    text: t("Someone else"),
    choose: () => offerSeat(code, openScreen).catch((error) => toast(messageOf(error))),
  };
  const choices = held.map((seat) => ({ text: seatText(seat), choose: () => showRoom(seat) }));
  show(<SeatChoice choices={[...choices, newcomer]} />);
}

export function seatText({ name }: RoomSeat): string {
  return name ?? t("Host ##a person");
}

async function offerSeat(code: string, show: (screen: VNode) => void): Promise<void> {
  const invitation = await call<RoomInvitation>(`rooms/${code}/invitation`);
  if (!isGameId(invitation.terms.game)) throw new Error(needsNewerText());
  show(<InvitationScreen invitation={invitation} />);
}

function InvitationScreen({ invitation }: { readonly invitation: RoomInvitation }): VNode {
  const { code, terms } = invitation;
  // The name last used here is a classmate's, and would lead into their seat.
  const isShared = heldSeats().some((seat) => seat.code === code);
  const join = async (name: string) => showRoom((await takeSeat(invitation, name)).seat);
  return (
    <Panel title={roomTitle(terms)} onBack={goBack}>
      <GameArt game={terms.game} />
      <div class="stack centred">
        <p>{termsText(terms)}</p>
        <SeatForm action={t("Join")} initial={isShared ? "" : undefined} sit={join} />
        <p class="hint">
          {terms.mode === "live"
            ? t(
              "A first name or a nickname is enough. Everyone in the room sees it, and the host sees your words.",
            )
            : t("A first name or a nickname is enough. Only the host sees it, and your words.")}
        </p>
      </div>
    </Panel>
  );
}
