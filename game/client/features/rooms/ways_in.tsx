/** The ways to a seat: from the title, by a code, or by a link. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { RoomInvitation, RoomUse } from "../../../formats/api/rooms.ts";
import type { RoomSeat } from "../../../formats/saves/rooms.ts";
import { isGameId } from "../../../rules/games.ts";
import { GameArt } from "../../games/game_art.tsx";
import { dayText, t } from "../../platform/messages.ts";
import { goBack, openScreen, showScreen } from "../../platform/navigation.ts";
import { call } from "../../platform/network/http.ts";
import { tokenOfTab } from "../../platform/network/seat.ts";
import { turnFamilyModeOn } from "../../platform/storage/preferences.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Toggle } from "../../ui/controls/fields.tsx";
import { followCode, SeatChoice, SeatForm } from "../../ui/meeting/invitation.tsx";
import { codeText, needsNewerText } from "../../ui/meeting/wording.ts";
import { Panel } from "../../ui/panels/panel.tsx";
import { attempt } from "../../ui/task.tsx";
import { FriendsInvitation, NewGathering } from "./friends.tsx";
import { newPin, PinNote, PinScreen } from "./pin.tsx";
import { showRoom } from "./room_screen.tsx";
import { claimRoom, heldSeat, heldSeats, isHost, takeSeat } from "./seats.ts";
import { isAmongFriends, termsText, titleOf } from "./wording.ts";

export function openNewParty(): void {
  openScreen(<NewGathering use="party" />);
}

export function openNewTable(): void {
  openScreen(<NewGathering use="table" />);
}

/** Goes to what a code or a link names. Throws an error that says why it could not. */
export function findRoom(code: string, link: URLSearchParams): Promise<void> {
  return openRoomOf(code, openScreen, link.get("host"));
}

/** The seats that this device can go back to, newest first. */
function seatsFor(uses: readonly string[]): RoomSeat[] {
  return heldSeats().filter(({ use = "game", isPending }) => uses.includes(use) && !isPending);
}

export function showLastTable(): void {
  const [seat] = seatsFor(["table"]);
  if (seat) returnToSeat(seat);
}

export function HeldRooms({ uses }: { readonly uses: readonly RoomUse[] }): VNode | null {
  const seats = seatsFor(uses);
  if (seats.length === 0) return null;
  return (
    <div class="columns held-rooms" role="group" aria-label={t("Your rooms")}>
      {seats.map((seat) => (
        <Button key={seat.token} onClick={() => returnToSeat(seat)}>
          <bdi>{seat.title}</bdi>
          <small class="hint">{seatText(seat)} · {codeText(seat.code)} · {dayText(seat.at)}</small>
        </Button>
      ))}
    </div>
  );
}

/** Follows a link to a room, a private one too, or takes the room up after a reload. */
export function showRoomOf(text: string, pass: string | null): Promise<void> {
  return followCode(text, (code) => {
    const token = tokenOfTab("room");
    if (!token || pass !== null) return openRoomOf(code, showScreen, pass);
    // A browser that saves nothing still has the tab's own state.
    const name = history.state.roomName;
    showRoom(heldSeat(token) ?? { code, token, name, title: "", at: Date.now() });
  }, pass === null ? undefined : t("Cannot open the room"));
}

/**
 * Offers this device's players in a room, or else a new seat. Throws if there is neither. Only a
 * private link's `pass` leads to the host's page, as pupils use the host's computer too.
 */
async function openRoomOf(
  code: string,
  show: (screen: VNode) => void,
  pass: string | null,
): Promise<void> {
  if (pass !== null) return showRoom(await claimRoom(code, pass));
  const held = heldSeats().filter((seat) => seat.code === code && !isHost(seat) && !seat.isPending);
  if (held.length === 0) return await offerSeat(code, show);
  // A device has one first attempt at a daily, and so one seat at a table.
  if (held[0]?.use === "table") return showRoom(held[0]);
  const newcomer = {
    text: t("Someone else"),
    choose: () => attempt(() => offerSeat(code, openScreen)),
  };
  const choices = held.map((seat) => ({ text: seatText(seat), choose: () => returnToSeat(seat) }));
  show(<SeatChoice choices={[...choices, newcomer]} />);
}

/** Goes to a seat that was picked from a list, which anyone at the device may have done. */
function returnToSeat(seat: RoomSeat): void {
  if (seat.pin) openScreen(<PinScreen seat={seat} onRight={() => showRoom(seat)} />);
  else showRoom(seat);
}

function seatText({ name }: RoomSeat): string {
  return name ?? t("Host ##a person");
}

async function offerSeat(code: string, show: (screen: VNode) => void): Promise<void> {
  const invitation = await call<RoomInvitation>(`rooms/${code}/invitation`);
  if (!isGameId(invitation.terms.game)) throw new Error(needsNewerText());
  const Screen = isAmongFriends(invitation) ? FriendsInvitation : InvitationScreen;
  show(<Screen invitation={invitation} />);
}

function InvitationScreen({ invitation }: { readonly invitation: RoomInvitation }): VNode {
  const { code, terms } = invitation;
  // Only someone who has the device to themselves is remembered.
  const [last] = heldSeats().filter((seat) => !isHost(seat) && !isAmongFriends(seat));
  const owner = last?.pin === null && last.code !== code ? last : undefined;
  const isOwn = useSignal(owner !== undefined);
  const pin = useMemo(newPin, []);
  async function join(name: string): Promise<void> {
    const { seat } = await takeSeat(invitation, name, isOwn.value ? null : pin);
    if (terms.family) turnFamilyModeOn();
    showRoom(seat);
  }
  return (
    <Panel title={titleOf(invitation)} onBack={goBack}>
      <GameArt game={terms.game} />
      <div class="stack centred">
        <p>{termsText(terms)}</p>
        <SeatForm action={t("Join")} initial={owner?.name ?? ""} sit={join} />
        <p class="hint">
          {terms.mode === "live"
            ? t(
              "A first name or a nickname is enough. Everyone in the room sees it, and the host sees your words.",
            )
            : t("A first name or a nickname is enough. Only the host sees it, and your words.")}
        </p>
      </div>
      <Toggle
        label={t("Only I use this device")}
        value={isOwn.value}
        onChange={(value) => isOwn.value = value}
      />
      {isOwn.value
        ? <p class="hint">{t("Anyone who picks it up can open your seat.")}</p>
        : <PinNote pin={pin} />}
    </Panel>
  );
}
