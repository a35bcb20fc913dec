import { signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { CODE_LENGTH, parseCode } from "../../../formats/api/codes.ts";
import type { DuelView } from "../../../formats/api/duels.ts";
import { DIFFICULTIES } from "../../../rules/settings.ts";
import { HAND_VIEW } from "../../games/hand/view.tsx";
import { call } from "../../platform/http.ts";
import { goBack, openScreen } from "../../platform/navigation.ts";
import { prefer, preferences } from "../../platform/preferences.ts";
import { Button } from "../../ui/button.tsx";
import { Choice } from "../../ui/fields.tsx";
import { Panel } from "../../ui/panel.tsx";
import { messageOf } from "../../ui/wording.ts";
import { showDuel } from "./duel_screen.tsx";
import { openDuelOf } from "./invitation.tsx";
import { SeatForm } from "./seat_form.tsx";
import { heldSeats, newSeat, newToken } from "./seats.ts";
import { codeText, FORFEIT_RULE } from "./wording.ts";

const LENGTHS = [1, 3, 5, 10];

const hands = signal(3);

export function openLobby(): void {
  openScreen(<Lobby />);
}

function Lobby(): VNode {
  const { difficulty } = preferences.value;
  const [seat] = heldSeats();
  return (
    <Panel title="Duel" class="wide" onBack={goBack}>
      <div class="columns">
        <div class="stack">
          <h2>Challenge a friend</h2>
          <Choice
            bare
            label="Difficulty"
            options={DIFFICULTIES}
            value={difficulty}
            hint={HAND_VIEW.difficulties()[difficulty]}
            onChange={(difficulty) => prefer({ difficulty })}
          />
          <Choice
            label="Hands"
            options={LENGTHS}
            value={hands.value}
            onChange={(count) => hands.value = count}
          />
          <SeatForm action="Invite" sit={create} />
        </div>
        <div class="stack">
          <h2>Have a code?</h2>
          <CodeForm />
          {seat && (
            <Button icon="again" onClick={() => showDuel(seat)}>
              Back to duel {codeText(seat.code)}
            </Button>
          )}
          <h2>How it works</h2>
          <p class="hint">
            You play Hand on two devices, with the same letters and no hints. You see how far your
            rival has come, and their words once you have both finished a hand. The higher total
            wins.
          </p>
          <p class="hint">{FORFEIT_RULE}</p>
        </div>
      </div>
    </Panel>
  );
}

async function create(name: string): Promise<void> {
  const { difficulty, family } = preferences.value;
  const token = newToken();
  const body = { name, difficulty, family, hands: hands.value };
  showDuel(newSeat((await call<DuelView>("duels", { body, token })).code, token));
}

function CodeForm(): VNode {
  const text = useSignal("");
  const refusal = useSignal<string | undefined>(undefined);
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    // A whole link, pasted here, ends with its code.
    const code = parseCode(text.value.split("=").at(-1) ?? "");
    refusal.value = code
      ? await openDuelOf(code, openScreen).then(() => undefined, messageOf)
      : `That is not a code. A code has ${CODE_LENGTH} consonants and digits.`;
  }
  return (
    <form class="row" onSubmit={submit}>
      <input
        class="duel-code-field"
        type="text"
        aria-label="Code"
        placeholder="Code"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        aria-invalid={refusal.value !== undefined}
        value={text.value}
        onInput={(event) => text.value = event.currentTarget.value}
      />
      <button type="submit" class="button">Find</button>
      {refusal.value && <p class="refusal" role="alert">{refusal.value}</p>}
    </form>
  );
}
