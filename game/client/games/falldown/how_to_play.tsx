import type { VNode } from "preact";
import { entryLevel } from "../../../rules/falldown/items.ts";
import { POWER_DOWNS, POWER_UPS, TRAPS, type Variant } from "../../../rules/falldown/state.ts";
import { keyName } from "../../platform/input/key_names.ts";
import { preferences } from "../../platform/preferences.ts";
import { KeyLegend, type KeyUse } from "../../ui/key_legend.tsx";
import { TileText } from "../../ui/tile_text.tsx";
import { LegendEntry } from "./legend.tsx";

const GROUPS = [["Power-ups", POWER_UPS], ["Power-downs", POWER_DOWNS], ["Traps", TRAPS]] as const;

interface VariantProps {
  readonly variant: Variant;
}

export function FalldownHowToPlay({ variant }: VariantProps): VNode {
  return (
    <div class="columns">
      <div class="stack">
        <h2>The game</h2>
        {variant === "falldown" ? <FalldownSteps /> : <SpelldownSteps />}
        <h2>Keys</h2>
        <Keys variant={variant} />
        <p class="hint">
          By touch, hold either half of the screen. On a gamepad, steer with the stick or the cross
          {variant === "spelldown" && ", bank with the bottom button,"} and pause with Start.
        </p>
      </div>
      <div class="stack">
        {GROUPS.map(([title, kinds]) => (
          <>
            <h2>{title}</h2>
            <ul class="falldown-legend" aria-label={title}>
              {kinds.map((kind) => (
                <LegendEntry key={kind} kind={kind}>
                  <small>Level {entryLevel(kind)}</small>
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
      <li>Roll the ball into the gaps as the rows rise. Each gap scores 10.</li>
      <li>The floor is safe. Being pushed past the top costs one of three lives.</li>
      <li>Every 100 points is a level: faster rows, closer together, and something new.</li>
    </ol>
  );
}

function SpelldownSteps(): VNode {
  return (
    <>
      <ol class="steps">
        <li>Drop through a gap to take its letter. Keep holding to roll over it to the next.</li>
        <li>When the word shows a tick, bank it or go on. Long words push the rows far back.</li>
        <li>A dead end drops your letters, and the rows rush. The top costs a life.</li>
      </ol>
      <p class="example">
        <TileText text="drop" /> scores 7 × 4 = 28
      </p>
    </>
  );
}

export function Keys({ variant }: VariantProps): VNode {
  const { left, right } = preferences.value.steering;
  const uses: KeyUse[] = [["Left", "←", keyName(left)], ["Right", "→", keyName(right)]];
  if (variant === "spelldown") uses.push(["Bank", "↓", "Space"]);
  return <KeyLegend uses={[...uses, ["Pause", "Esc"]]} />;
}
