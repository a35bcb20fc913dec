import type { VNode } from "preact";
import { entryLevel } from "../../../rules/falldown/items.ts";
import { wordPoints } from "../../../rules/falldown/spelling.ts";
import { POWER_DOWNS, POWER_UPS, TRAPS, type Variant } from "../../../rules/falldown/state.ts";
import { wordValue } from "../../../rules/letters.ts";
import { keyName } from "../../platform/input/key_names.ts";
import { t } from "../../platform/messages.ts";
import { preferences } from "../../platform/storage/preferences.ts";
import { ScoringExample } from "../../play/help/scoring_example.tsx";
import { KeyLegend, type KeyUse } from "../../ui/controls/key_legend.tsx";
import { LegendEntry } from "./legend.tsx";

const groups = () =>
  [[t("Power-ups"), POWER_UPS], [t("Power-downs"), POWER_DOWNS], [t("Traps"), TRAPS]] as const;

interface VariantProps {
  readonly variant: Variant;
}

export function FalldownHowToPlay({ variant }: VariantProps): VNode {
  return (
    <div class="columns">
      <div class="stack">
        <h2>{t("The game")}</h2>
        {variant === "falldown" ? <FalldownSteps /> : <SpelldownSteps />}
        <h2>{t("Keys")}</h2>
        <Keys variant={variant} />
        <p class="hint">
          {t("By touch, hold either half of the screen.")} {variant === "spelldown"
            ? t(
              "On a gamepad, steer with the stick or the cross, bank with the bottom button, and pause with Start.",
            )
            : t("On a gamepad, steer with the stick or the cross and pause with Start.")}
        </p>
      </div>
      <div class="stack">
        {groups().map(([title, kinds]) => (
          <>
            <h2>{title}</h2>
            <ul class="falldown-legend" aria-label={title}>
              {kinds.map((kind) => (
                <LegendEntry key={kind} kind={kind}>
                  <small>{t("Level {level}", { level: entryLevel(kind) })}</small>
                </LegendEntry>
              ))}
            </ul>
          </>
        ))}
      </div>
    </div>
  );
}

function FalldownSteps(): VNode {
  return (
    <ol class="steps">
      <li>{t("Roll the ball into the gaps as the rows rise. Each gap scores 10.")}</li>
      <li>{t("The floor is safe. Being pushed past the top costs one of three lives.")}</li>
      <li>{t("Every 100 points is a level: faster rows, closer together, and something new.")}</li>
    </ol>
  );
}

function SpelldownSteps(): VNode {
  return (
    <>
      <ol class="steps">
        <li>
          {t(
            "Let go over a gap to drop in and take its letter. Keep holding to roll on to the next.",
          )}
        </li>
        <li>
          {t("When the word shows a tick, bank it or go on. Long words push the rows far back.")}
        </li>
        <li>{t("A dead end drops your letters, and the rows rush. The top costs a life.")}</li>
      </ol>
      <ScoringExample
        sumOf={(word, language) =>
          `${wordValue(word, language)} × ${word.length} = ${wordPoints(word, language)}`}
      />
    </>
  );
}

export function Keys({ variant, inLesson }: VariantProps & { readonly inLesson?: boolean }): VNode {
  const { left, right } = preferences.value.steering;
  const uses: KeyUse[] = [[t("Left ##direction"), "←", keyName(left)], [
    t("Right ##direction"),
    "→",
    keyName(right),
  ]];
  if (variant === "spelldown") uses.push([t("Bank ##score the word"), "↓", t("Space ##key")]);
  return <KeyLegend uses={[...uses, [inLesson ? t("Skip") : t("Pause"), t("Esc ##key")]]} />;
}
