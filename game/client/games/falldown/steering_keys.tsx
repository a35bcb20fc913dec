import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { keyName } from "../../platform/input/key_names.ts";
import { t } from "../../platform/messages.ts";
import { prefer, preferences } from "../../platform/storage/preferences.ts";

const SIDES = ["left", "right"] as const;
type Side = typeof SIDES[number];

/** These keep their own jobs, so pressing one leaves the steering as it was. */
const RESERVED = /^(Escape|Tab|Enter|NumpadEnter|Space|Arrow|Shift|Control|Alt|Meta|F\d|$)/;

/** Lets the player choose the keys that steer Falldown's ball. */
export function SteeringKeys(): VNode {
  const choosing = useSignal<Side | undefined>(undefined);
  const { steering } = preferences.value;

  function choose(side: Side, event: KeyboardEvent): void {
    if (choosing.value !== side || event.code === "Tab") return;
    event.preventDefault();
    event.stopPropagation();
    choosing.value = undefined;
    if (RESERVED.test(event.code)) return;
    const other = side === "left" ? "right" : "left";
    // Taking the other side's key swaps the two.
    const swap = steering[other] === event.code ? { [other]: steering[side] } : {};
    prefer({ steering: { ...steering, ...swap, [side]: event.code } });
  }

  return (
    <div class="field stack">
      <h2>{t("Steering")}</h2>
      <div class="row">
        {SIDES.map((side) => (
          <button
            key={side}
            type="button"
            class="button"
            onClick={(event) => {
              event.currentTarget.focus();
              choosing.value = side;
            }}
            onBlur={() => choosing.value = undefined}
            onKeyDown={(event) => choose(side, event)}
          >
            {side === "left" ? t("Left ##direction") : t("Right ##direction")}{" "}
            {choosing.value === side ? t("— press a key") : <kbd>{keyName(steering[side])}</kbd>}
          </button>
        ))}
      </div>
      <p class="hint">{t("For Falldown. The arrow keys always work too.")}</p>
    </div>
  );
}
