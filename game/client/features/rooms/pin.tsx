/** Keeps a pupil's seat from the others who use the device. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { RoomSeat } from "../../../formats/saves/rooms.ts";
import { rich, t } from "../../platform/messages.ts";
import { goBack } from "../../platform/navigation.ts";
import { Panel } from "../../ui/panels/panel.tsx";
import { Refusal } from "../../ui/task.tsx";

const PIN_LENGTH = 4;

export function newPin(): string {
  return Array.from({ length: PIN_LENGTH }, () => Math.floor(Math.random() * 10)).join("");
}

export function PinNote({ pin }: Pick<RoomSeat, "pin">): VNode | null {
  if (!pin) return null;
  return (
    <p class="hint">
      {rich("To come back here, you will need your secret number: {pin}. Write it down.", {
        pin: <output class="pin" aria-label={t("Secret number")}>{pin}</output>,
      })}
    </p>
  );
}

export function PinScreen({ seat, onRight }: { seat: RoomSeat; onRight(): void }): VNode {
  const isWrong = useSignal(false);
  function check(field: HTMLInputElement): void {
    const typed = field.value.replace(/\s/g, "");
    isWrong.value = typed.length >= PIN_LENGTH && typed !== seat.pin;
    if (typed === seat.pin) onRight();
    else if (isWrong.value) field.select();
  }
  const title = t("Is that you, {name}?", { name: seat.name ?? "" });
  return (
    <Panel title={title} class="narrow" onBack={goBack}>
      <div class="stack centred">
        <input
          data-first-focus
          class="code-field"
          type="text"
          inputMode="numeric"
          autocomplete="off"
          aria-label={t("Secret number")}
          placeholder={t("Secret number")}
          aria-invalid={isWrong.value}
          onInput={(event) => check(event.currentTarget)}
        />
        <Refusal text={isWrong.value && t("That is not the number.")} />
        <p class="hint">
          {t(
            "Forgotten it? Open the link, and join as someone else. The host keeps what you sent.",
          )}
        </p>
      </div>
    </Panel>
  );
}
