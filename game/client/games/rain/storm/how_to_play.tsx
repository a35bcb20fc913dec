import type { VNode } from "preact";
import { BLANK } from "../../../../rules/rain/drops.ts";
import { t } from "../../../platform/messages.ts";
import { WithKeys } from "../how_to_play.tsx";
import { COLOURS, OUTLINES } from "./special_tiles.ts";

export function StormHowToPlay(): VNode {
  const specials = [
    ["gold", t("Gold doubles its word.")],
    ["ice", t("Ice holds the river still for a while.")],
    ["blank", t("A blank is any letter: type one that is not in the sky, or tap it.")],
  ] as const;
  return (
    <WithKeys>
      <ol class="steps">
        <li>
          {t(
            "The river rises, and the run ends when it reaches the line. Words of three letters or more push it down, long ones much further.",
          )}
        </li>
        <li>{t("A word scores the numbers on its tiles times its length, and counts once.")}</li>
        <li>
          {t(
            "Each word of five letters or more raises your boost, up to ×4. A refusal or a long silence ends it.",
          )}
        </li>
      </ol>
      <ul class="storm-specials">
        {specials.map(([kind, text]) => (
          <li key={kind}>
            <svg viewBox="-18 -18 36 36" aria-hidden="true">
              <path d={OUTLINES[kind]} fill={COLOURS[kind]} />
              {kind === "blank"
                ? <text y="6">{BLANK}</text>
                : <rect x="-9" y="-9" width="18" height="18" rx="3" fill="var(--ivory)" />}
            </svg>
            {text}
          </li>
        ))}
      </ul>
    </WithKeys>
  );
}
