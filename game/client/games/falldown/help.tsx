/** How to play, and the parts of it that also stand beside the picture. */
import type { RenderableProps, VNode } from "preact";
import { entryLevel } from "../../../rules/falldown/items.ts";
import { wordPoints } from "../../../rules/falldown/spelling.ts";
import {
  type ItemKind,
  POWER_DOWNS,
  POWER_UPS,
  TRAPS,
  type Variant,
} from "../../../rules/falldown/state.ts";
import { groupBy } from "../../../rules/group_by.ts";
import { wordValue } from "../../../rules/letters.ts";
import { keyName } from "../../platform/input/key_names.ts";
import { t } from "../../platform/messages.ts";
import { preferences } from "../../platform/storage/preferences.ts";
import { HelpPage } from "../../play/help/help_page.tsx";
import { cssColour } from "../../stage/picture.ts";
import type { KeyUse } from "../../ui/controls/key_legend.tsx";
import { LOOKS } from "./picture/art.ts";
import { paletteAt, type Sprite } from "./picture/bitmap.ts";
import { itemWords } from "./picture/words.ts";

export function FalldownHelp(): VNode {
  return (
    <HelpPage
      steps={[
        t("Roll the ball into the gaps as the rows rise. Each gap scores 10."),
        t("The floor is safe. Being pushed past the top costs one of three lives."),
        t("Every 100 points is a level: faster rows, closer together, and something new."),
      ]}
      keys={keysOf("falldown")}
      aside={<AllItems />}
    >
      <p class="hint">
        {t("By touch, hold either half of the screen.")}{" "}
        {t("On a gamepad, steer with the stick or the cross and pause with Start.")}
      </p>
    </HelpPage>
  );
}

export function SpelldownHelp(): VNode {
  return (
    <HelpPage
      steps={[
        t("Let go over a gap to drop in and take its letter. Keep holding to roll on to the next."),
        t("When the word shows a tick, bank it or go on. Long words push the rows far back."),
        t("A dead end drops your letters, and the rows rush. The top costs a life."),
      ]}
      sumOf={(word, language) =>
        `${wordValue(word, language)} × ${word.length} = ${wordPoints(word, language)}`}
      keys={keysOf("spelldown")}
      aside={<AllItems />}
    >
      <p class="hint">
        {t("By touch, hold either half of the screen.")} {t(
          "On a gamepad, steer with the stick or the cross, bank with the bottom button, and pause with Start.",
        )}
      </p>
    </HelpPage>
  );
}

export function keysOf(variant: Variant, inLesson = false): KeyUse[] {
  const { left, right } = preferences.value.steering;
  const bank: KeyUse = [t("Bank ##score the word"), "↓", t("Space ##key")];
  return [
    [t("Left ##direction"), "←", keyName(left)],
    [t("Right ##direction"), "→", keyName(right)],
    ...variant === "spelldown" ? [bank] : [],
    [inLesson ? t("Skip") : t("Pause"), t("Esc ##key")],
  ];
}

function AllItems(): VNode[] {
  const groups = [[t("Power-ups"), POWER_UPS], [t("Power-downs"), POWER_DOWNS], [
    t("Traps"),
    TRAPS,
  ]] as const;
  return groups.map(([title, kinds]) => (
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
  ));
}

/** An item's icon, its name and what it does. */
export function LegendEntry(
  { kind, children }: RenderableProps<{ readonly kind: ItemKind }>,
): VNode {
  return (
    <li>
      <PixelArt sprite={LOOKS[kind].icon} />
      <span>
        <b>{itemWords()[kind].name}</b> {itemWords()[kind].does}
      </span>
      {children}
    </li>
  );
}

interface PixelArtProps {
  readonly sprite: Sprite;
  /** Draw it all in the colour of the text. */
  readonly plain?: boolean;
}

/** One of the picture's sprites, for the page around it. Decoration only. */
export function PixelArt({ sprite: { width, height, pixels }, plain }: PixelArtProps): VNode {
  const palette = paletteAt(1);
  return (
    <svg class="pixel-art" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      {[...groupBy(pixels, ({ colour }) => colour)].map(([colour, group]) => (
        <path
          key={colour}
          fill={plain ? "currentColor" : cssColour(palette[colour] ?? 0)}
          d={group.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join("")}
        />
      ))}
    </svg>
  );
}
