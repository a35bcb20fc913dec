/** The ways to a seat in a duel: to invite a friend, or to follow their code. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { newestVersions } from "../../../formats/api/duel_plays.ts";
import type { DuelView, Invitation } from "../../../formats/api/duels.ts";
import type { DuelSeat } from "../../../formats/saves/duels.ts";
import { GameArt } from "../../games/game_art.tsx";
import { HAND_VIEW } from "../../games/hand/view.tsx";
import { rich, t } from "../../platform/messages.ts";
import { goBack, openScreen, showScreen } from "../../platform/navigation.ts";
import { call } from "../../platform/network/http.ts";
import { newToken, tokenOfTab } from "../../platform/network/seat.ts";
import { prefer, preferences } from "../../platform/storage/preferences.ts";
import { wordLanguage } from "../../platform/words/word_language.ts";
import { Button } from "../../ui/controls/button.tsx";
import { DifficultyField } from "../../ui/controls/difficulty_field.tsx";
import { Choice } from "../../ui/controls/fields.tsx";
import { followCode, SeatChoice, SeatForm } from "../../ui/meeting/invitation.tsx";
import { codeText } from "../../ui/meeting/wording.ts";
import { Panel } from "../../ui/panels/panel.tsx";
import { LanguageNote } from "../../ui/words/in_language.tsx";
import { rivalName, showDuel, termsText } from "./duel_screen.tsx";
import { heldSeat, heldSeats, joinAs } from "./seats.ts";

const LENGTHS = [1, 3, 5, 10];

export function Lobby(): VNode {
  const { difficulty, family } = preferences.value;
  const language = wordLanguage.value;
  const hands = useSignal(3);
  const [last] = heldSeats();
  async function create(name: string): Promise<void> {
    const token = newToken();
    const newest = newestVersions(language);
    const body = { name, difficulty, family, language, newest, hands: hands.value };
    const { code } = await call<DuelView>("duels", { body, token });
    showDuel({ ...newSeat(code, token), name });
  }
  function goBackTo(seat: DuelSeat): void {
    if (seatsIn(seat.code).length === 1) showDuel(seat);
    else void openDuelOf(seat.code, openScreen);
  }
  const form = <SeatForm action={t("Invite")} initial={last?.name} sit={create} />;
  return (
    <Panel title={t("Duel")} onBack={goBack} actions={form}>
      {last && (
        <Button icon="again" onClick={() => goBackTo(last)}>
          {t("Back to duel {code}", { code: codeText(last.code) })}
        </Button>
      )}
      <p class="centred">{t("You both get the same letters, and the higher total wins.")}</p>
      <DifficultyField
        bare
        value={difficulty}
        hint={HAND_VIEW.difficulties()[difficulty]}
        onChange={(difficulty) => prefer({ difficulty })}
      />
      <Choice
        label={t("Hands")}
        options={LENGTHS}
        value={hands.value}
        onChange={(count) => hands.value = count}
      />
      <LanguageNote language={language} />
    </Panel>
  );
}

/** Follows a link to a duel, or takes the duel up again after a reload. */
export function showDuelOf(text: string): Promise<void> {
  return followCode(text, (code) => {
    const token = tokenOfTab("duel");
    return token ? showDuel(heldSeat(token) ?? newSeat(code, token)) : openDuelOf(code, showScreen);
  });
}

/** Offers the free seat in a duel, or else goes to this device's. Throws if there is neither. */
export async function openDuelOf(code: string, show: (screen: VNode) => void): Promise<void> {
  const held = seatsIn(code);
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
  const name = <bdi translate={false}>{rivalName(host)}</bdi>;
  return (
    <Panel title={t("Duel")} onBack={goBack}>
      <GameArt game="hand" />
      <div class="stack centred">
        <p class="headline">{rich("{name} challenges you", { name })}</p>
        <p>{termsText(terms)}</p>
        <p>{t("You both get the same letters, and the higher total wins.")}</p>
        <SeatForm action={t("Join")} initial={hostSeat ? "" : heldSeats()[0]?.name} sit={join} />
        <p class="hint">
          {t("There is no clock, and words that you play offline are sent later.")}
        </p>
        {hostSeat && <Button onClick={() => showDuel(hostSeat)}>{t("I made this duel")}</Button>}
      </div>
    </Panel>
  );
}

function newSeat(code: string, token: string): DuelSeat {
  return { code, token, match: 1, plays: [], at: Date.now() };
}

function seatsIn(code: string): DuelSeat[] {
  return heldSeats().filter((seat) => seat.code === code);
}
