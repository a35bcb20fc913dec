import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { newestVersions } from "../../../formats/api/duel_plays.ts";
import type { DuelView } from "../../../formats/api/duels.ts";
import { DIFFICULTIES } from "../../../rules/settings.ts";
import { HAND_VIEW } from "../../games/hand/view.tsx";
import { t } from "../../platform/messages.ts";
import { goBack, openScreen } from "../../platform/navigation.ts";
import { call } from "../../platform/network/http.ts";
import { newToken } from "../../platform/network/seat.ts";
import { prefer, preferences } from "../../platform/storage/preferences.ts";
import { wordLanguage } from "../../platform/words/word_language.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Choice } from "../../ui/controls/fields.tsx";
import { SeatForm } from "../../ui/meeting/invitation.tsx";
import { codeText } from "../../ui/meeting/wording.ts";
import { Panel } from "../../ui/panels/panel.tsx";
import { difficultyText } from "../../ui/wording.ts";
import { LanguageNote } from "../../ui/words/in_language.tsx";
import { showDuel } from "./duel_screen.tsx";
import { openDuelOf } from "./invitation.tsx";
import { heldSeats, lastDuelName, newSeat } from "./seats.ts";
import { noClockText } from "./wording.ts";

const LENGTHS = [1, 3, 5, 10];

export function Lobby(): VNode {
  const { difficulty, family } = preferences.value;
  const hands = useSignal(3);
  const [seat] = heldSeats();
  async function create(name: string): Promise<void> {
    const token = newToken();
    const language = wordLanguage.value;
    const newest = newestVersions(language);
    const body = { name, difficulty, family, language, newest, hands: hands.value };
    const { code } = await call<DuelView>("duels", { body, token });
    showDuel({ ...newSeat(code, token), name });
  }
  function goBackTo(code: string): void {
    const [only, other] = heldSeats().filter((seat) => seat.code === code);
    if (only && !other) showDuel(only);
    else void openDuelOf(code, openScreen);
  }
  return (
    <Panel title={t("Duel")} class="wide" onBack={goBack}>
      <div class="columns">
        <div class="stack">
          <h2>{t("Challenge a friend")}</h2>
          <Choice
            bare
            label={t("Difficulty")}
            options={DIFFICULTIES}
            nameOf={difficultyText}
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
          <LanguageNote language={wordLanguage.value} />
          <SeatForm action={t("Invite")} initial={lastDuelName()} sit={create} />
        </div>
        <div class="stack">
          {seat && (
            <Button icon="again" onClick={() => goBackTo(seat.code)}>
              {t("Back to duel {code}", { code: codeText(seat.code) })}
            </Button>
          )}
          <h2>{t("How it works")}</h2>
          <p class="hint">
            {t(
              "You play Hand on two devices, with the same letters and no hints. You see how far your rival has come, and their words once you have both finished a hand. The higher total wins.",
            )}
          </p>
          <p class="hint">{noClockText()}</p>
        </div>
      </div>
    </Panel>
  );
}
