/** What the title offers of rooms, parties and tables. */
import type { VNode } from "preact";
import { t, timeText } from "../../platform/messages.ts";
import { openScreen } from "../../platform/navigation.ts";
import { Button } from "../../ui/controls/button.tsx";
import { codeText } from "../../ui/meeting/wording.ts";
import { NewGathering } from "./friends.tsx";
import { openRoomOf, seatText } from "./invitation.tsx";
import { returnToSeat } from "./room_screen.tsx";
import { heldSeats } from "./seats.ts";

const USES = ["game", "party", "table"] as const;

export interface HeldRoom {
  readonly key: string;
  readonly use: typeof USES[number];
  readonly title: string;
  readonly detail: string;
  open(): void;
}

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

/** What this device can go back to, newest first. */
export function heldRooms(): HeldRoom[] {
  return heldSeats().flatMap((seat) => {
    const use = USES.find((use) => use === (seat.use ?? "game"));
    if (!use || seat.isPending) return [];
    const day = timeText(seat.at, { day: "numeric", month: "long" });
    const detail = [seatText(seat), codeText(seat.code), day].join(" · ");
    return { key: seat.token, use, title: seat.title, detail, open: () => returnToSeat(seat) };
  });
}

export function HeldRooms({ uses }: { readonly uses: readonly HeldRoom["use"][] }): VNode | null {
  const rooms = heldRooms().filter(({ use }) => uses.includes(use));
  if (rooms.length === 0) return null;
  return (
    <div class="columns held-rooms" role="group" aria-label={t("Your rooms")}>
      {rooms.map(({ key, title, detail, open }) => (
        <Button key={key} onClick={open}>
          <bdi>{title}</bdi>
          <small class="hint">{detail}</small>
        </Button>
      ))}
    </div>
  );
}
