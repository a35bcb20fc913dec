import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { newestVersions } from "../../../formats/api/duel_plays.ts";
import type { Invitation } from "../../../formats/api/duels.ts";
import type { DuelSeat } from "../../../formats/saves/duels.ts";
import { GameArt } from "../../games/game_art.tsx";
import { rich, t } from "../../platform/messages.ts";
import { goBack, showScreen } from "../../platform/navigation.ts";
import { call } from "../../platform/network/http.ts";
import { newToken, tokenOfTab } from "../../platform/network/seat.ts";
import { preferences } from "../../platform/storage/preferences.ts";
import { Button } from "../../ui/controls/button.tsx";
import { followCode, SeatChoice, SeatForm } from "../../ui/meeting/invitation.tsx";
import { Panel } from "../../ui/panels/panel.tsx";
import { showDuel } from "./duel_screen.tsx";
import { heldSeat, heldSeats, joinAs, lastDuelName, newSeat } from "./seats.ts";
import { noClockText, rivalName, termsText } from "./wording.ts";

/** Follows a link to a duel, or takes the duel up again after a reload. */
export function showDuelOf(text: string): Promise<void> {
  return followCode(text, (code) => {
    const token = tokenOfTab("duel");
    return token ? showDuel(heldSeat(token) ?? newSeat(code, token)) : openDuelOf(code, showScreen);
  });
}

/** Offers the free seat in a duel, or else goes to this device's. Throws if there is neither. */
export async function openDuelOf(code: string, show: (screen: VNode) => void): Promise<void> {
  const held = heldSeats().filter((seat) => seat.code === code);
  try {
    const invitation = await call<Invitation>(`duels/${code}/invitation`);
    show(<InvitationScreen invitation={invitation} hostSeat={held.at(-1)} />);
  } catch (error) {
    const [first, second] = held;
    if (!first) throw error;
    if (!second) return showDuel(first);
    const choices = held.map((seat, index) => ({
      text: seat.name ?? t("Player {number}", { number: index + 1 }),
      choose: () => showDuel(heldSeat(seat.token) ?? seat),
    }));
    show(<SeatChoice choices={choices} />);
  }
}

interface InvitationProps {
  readonly invitation: Invitation;
  /** If the duel was made on this device: by this player, or by a friend in another window. */
  readonly hostSeat: DuelSeat | undefined;
}

function InvitationScreen({ invitation: { code, host, terms }, hostSeat }: InvitationProps): VNode {
  const seat = useMemo(() => newSeat(code, newToken()), [code]);
  async function join(name: string): Promise<void> {
    const newest = newestVersions(terms.language);
    await joinAs({ ...seat, name }, { name, family: preferences.value.family, newest });
    showDuel({ ...seat, name });
  }
  const name = <bdi translate={false}>{rivalName({ name: host })}</bdi>;
  return (
    <Panel title={t("Duel")} onBack={goBack}>
      <GameArt game="hand" />
      <div class="stack centred">
        <p class="headline">{rich("{name} challenges you", { name })}</p>
        <p>{termsText(terms)}</p>
        <p>{t("You both get the same letters, and the higher total wins.")}</p>
        <SeatForm action={t("Join")} initial={hostSeat ? "" : lastDuelName()} sit={join} />
        <p class="hint">{noClockText()}</p>
        {hostSeat && <Button onClick={() => showDuel(hostSeat)}>{t("I made this duel")}</Button>}
      </div>
    </Panel>
  );
}
