import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { DuelView, Invitation } from "../../../formats/api/duels.ts";
import type { DuelSeat } from "../../../formats/saves/online.ts";
import { GameArt } from "../../games/game_art.tsx";
import { call, isFinal } from "../../platform/http.ts";
import { goBack, showScreen } from "../../platform/navigation.ts";
import { preferences } from "../../platform/preferences.ts";
import { Button } from "../../ui/button.tsx";
import { Panel } from "../../ui/panel.tsx";
import { Problem } from "../../ui/problem.tsx";
import { messageOf } from "../../ui/wording.ts";
import { showDuel } from "./duel_screen.tsx";
import { SeatForm } from "./seat_form.tsx";
import { forgetSeat, heldSeats, keepSeat, newSeat, newToken } from "./seats.ts";
import { tokenOfTab } from "./tab.ts";
import { FORFEIT_RULE, rivalName, termsText } from "./wording.ts";

/** Follows a link to a duel, or takes the duel up again after a reload. */
export async function showDuelOf(code: string): Promise<void> {
  const token = tokenOfTab();
  if (token) {
    return showDuel(heldSeats().find((seat) => seat.token === token) ?? newSeat(code, token));
  }
  try {
    await openDuelOf(code, showScreen);
  } catch (error) {
    const retry = isFinal(error) ? undefined : () => showDuelOf(code);
    showScreen(<Problem title="Cannot join" message={messageOf(error)} onRetry={retry} />);
  }
}

/** Goes to this device's seat in a duel, or else offers the free one. Throws if there is neither. */
export async function openDuelOf(code: string, show: (screen: VNode) => void): Promise<void> {
  const held = heldSeats().find((seat) => seat.code === code);
  const view = held && await viewFrom(held);
  if (held && view?.rival) return showDuel(held);
  const invitation = await call<Invitation>(`duels/${code}/invitation`);
  show(<InvitationScreen invitation={invitation} hostSeat={view && held} />);
}

async function viewFrom(seat: DuelSeat): Promise<DuelView | undefined> {
  try {
    return await call<DuelView>(`duels/${seat.code}`, { token: seat.token });
  } catch (error) {
    if (!isFinal(error)) throw error;
    forgetSeat(seat);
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
    // Kept first, or an answer lost on its way would leave a seat that nobody can take.
    keepSeat(seat);
    try {
      const body = { name, family: preferences.value.family };
      await call(`duels/${code}/join`, { body, token: seat.token });
    } catch (error) {
      if (isFinal(error)) forgetSeat(seat);
      throw error;
    }
    showDuel(seat);
  }
  return (
    <Panel title="Duel" onBack={goBack}>
      <GameArt game="hand" />
      <div class="stack centred">
        <p class="duel-challenge">
          <bdi>{rivalName({ name: host })}</bdi> challenges you
        </p>
        <p>{termsText(terms)}. You both get the same letters, and the higher total wins.</p>
        <SeatForm action="Join" sit={join} />
        <p class="hint">{FORFEIT_RULE}</p>
        {hostSeat && <Button onClick={() => showDuel(hostSeat)}>I made this duel</Button>}
      </div>
    </Panel>
  );
}
