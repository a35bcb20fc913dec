import type { VNode } from "preact";
import { KeyLegend, type KeyUse } from "../../ui/key_legend.tsx";
import { TileText } from "../../ui/tile_text.tsx";

const KEYS: readonly KeyUse[] = [
  ["Take the lowest tile with that letter", "A – Z"],
  ["Submit the word", "Enter"],
  ["Put the last tile back", "Backspace"],
  ["More letters, in Calm", "Space"],
  ["Read the letters to a screen reader", "?"],
  ["Pause", "Esc"],
];

export function RainHowToPlay(): VNode {
  return (
    <div class="columns">
      <div class="stack">
        <h2>The game</h2>
        <ol class="steps">
          <li>Letters fall towards the river. Type or tap them to spell a word.</li>
          <li>Submit it to score the numbers on its tiles. A non-word loses its tiles.</li>
          <li>Reach the target in 60 seconds to pass the level. There are ten.</li>
        </ol>
        <p class="example">
          <TileText language="en" text="moon" /> scores 6
        </p>
        <p class="hint">
          In Calm there is no clock: the letters wait until you ask for more.
        </p>
      </div>
      <div class="stack">
        <h2>Keys</h2>
        <KeyLegend uses={KEYS} />
      </div>
    </div>
  );
}
