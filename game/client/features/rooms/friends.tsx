/** How a party or a family's table is begun and joined. Its host is one of its players. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { MAX_LABEL_LENGTH } from "../../../formats/api/classes.ts";
import type { RoomInvitation, RoomView } from "../../../formats/api/rooms.ts";
import type { RoomSeat } from "../../../formats/saves/rooms.ts";
import { t } from "../../platform/messages.ts";
import { goBack } from "../../platform/navigation.ts";
import { call } from "../../platform/network/http.ts";
import { newToken } from "../../platform/network/seat.ts";
import { wordLanguage } from "../../platform/words/word_language.ts";
import { Empty } from "../../ui/controls/empty.tsx";
import { Toggle } from "../../ui/controls/fields.tsx";
import { SeatForm } from "../../ui/meeting/invitation.tsx";
import { Panel } from "../../ui/panels/panel.tsx";
import { LanguageNote } from "../../ui/words/in_language.tsx";
import { newPin, PinNote } from "./pin.tsx";
import { showRoom } from "./room_screen.tsx";
import { heldSeats, saveSeat, takeSeat } from "./seats.ts";
import { isAmongFriends, titleOf } from "./wording.ts";

/** Enough for a first round to be over before anyone tires of it. */
const PARTY_MINUTES = 2;

async function sit(
  invitation: RoomInvitation,
  name: string,
  more: Pick<RoomSeat, "pin" | "hostToken">,
): Promise<void> {
  const { use, terms: { language } } = invitation;
  const taken = await takeSeat(invitation, name, more.pin);
  const seat = { ...taken.seat, ...more, use, language };
  saveSeat(seat);
  showRoom(seat);
}

/** The name last used among friends by whoever has this device to themselves. */
function lastName(besides?: string): string {
  const last = heldSeats().find((seat) => isAmongFriends(seat) && seat.name !== null);
  return last && !last.pin && last.code !== besides ? last.name ?? "" : "";
}

function About({ use }: Pick<RoomInvitation, "use">): VNode {
  const text = use === "party"
    ? t("Everyone plays at once, on their own device. A word that nobody else finds counts double.")
    : t("Play the dailies when you like, then see what the others made of the same letters.");
  return <Empty picture={use === "party" ? "people" : "calendar"} text={text} />;
}

export function NewGathering({ use }: { readonly use: "party" | "table" }): VNode {
  const language = wordLanguage.value;
  // After a lost answer, the same name goes on with the same room.
  const made = useRef<{ view: RoomView; token: string; name: string }>(undefined);
  async function create(name: string): Promise<void> {
    if (made.current?.name !== name) {
      const token = newToken();
      const title = use === "party" ? t("{name}’s party", { name }) : t("{name}’s table", { name });
      const named = title.length <= MAX_LABEL_LENGTH && { name: title };
      const body = { use, ...named, language, minutes: PARTY_MINUTES };
      made.current = { view: await call<RoomView>("rooms", { body, token }), token, name };
    }
    await sit(made.current.view, name, { hostToken: made.current.token });
  }
  return (
    <Panel title={use === "party" ? t("Host a party") : t("Start a family table")} onBack={goBack}>
      <About use={use} />
      <SeatForm action={t("Start")} initial={lastName()} sit={create} />
      <LanguageNote language={language} />
    </Panel>
  );
}

export function FriendsInvitation({ invitation }: { readonly invitation: RoomInvitation }): VNode {
  const { code, use } = invitation;
  const isShared = useSignal(false);
  const pin = useMemo(newPin, []);
  const join = (name: string) => sit(invitation, name, isShared.value ? { pin } : {});
  return (
    <Panel title={titleOf(invitation)} onBack={goBack}>
      <About use={use} />
      <SeatForm action={t("Join")} initial={lastName(code)} sit={join} />
      <p class="hint centred">{t("Everyone who joins sees your name and your words.")}</p>
      <LanguageNote language={invitation.terms.language} />
      {use === "party" && (
        <Toggle
          label={t("Others use this device too")}
          value={isShared.value}
          onChange={(value) => isShared.value = value}
        />
      )}
      {isShared.value && <PinNote pin={pin} />}
    </Panel>
  );
}
