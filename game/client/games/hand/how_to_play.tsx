import type { VNode } from "preact";
import { currentRules } from "../../../rules/games.ts";
import { sumOf } from "../../../rules/hand/score.ts";
import { KeyLegend, type KeyUse } from "../../ui/key_legend.tsx";
import { TileText } from "../../ui/tile_text.tsx";
import { sumText } from "./wording.ts";

const KEYS: readonly KeyUse[] = [
  ["Take a tile", "A – Z"],
  ["Submit the word", "Enter"],
  ["Put the last tile back", "Backspace"],
  ["Put them all back", "Delete"],
  ["Shuffle the rack", "Space"],
  ["Get a hint", "!"],
  ["Finish the hand", "."],
  ["Read the letters to a screen reader", "?"],
  ["Pause", "Esc"],
];

export function HandHowToPlay(): VNode {
  const bonus = currentRules("hand").spec.fullHandBonus;
  return (
    <div class="columns">
      <div class="stack">
        <h2>The game</h2>
        <ol class="steps">
          <li>Type or tap tiles to spell a word. There is no clock, and a wrong try is free.</li>
          <li>
            A word scores the numbers on its tiles times its length, and {bonus}{" "}
            more if it takes the whole hand.
          </li>
          <li>
            Make more words from what is left, then finish and see how near the best you came.
          </li>
        </ol>
        <p class="example">
          <TileText text="fork" /> scores {sumText(sumOf("fork", { size: 7, bonus }))}
        </p>
      </div>
      <div class="stack">
        <h2>Keys</h2>
        <KeyLegend uses={KEYS} />
      </div>
    </div>
  );
}
