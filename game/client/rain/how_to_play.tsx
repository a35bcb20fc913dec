import type { VNode } from "preact";
import { TileText } from "../ui/tile_text.tsx";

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
        <p class="rain-example">
          <TileText text="moon" /> = 6
        </p>
        <p class="hint">
          In Calm there is no clock: the letters wait until you ask for more.
        </p>
      </div>
      <div class="stack">
        <h2>Keys</h2>
        <dl class="pairs">
          <dt>
            <kbd>A</kbd> – <kbd>Z</kbd>
          </dt>
          <dd>Take the lowest tile with that letter</dd>
          <dt>
            <kbd>Enter</kbd>
          </dt>
          <dd>Submit the word</dd>
          <dt>
            <kbd>Backspace</kbd>
          </dt>
          <dd>Put the last tile back</dd>
          <dt>
            <kbd>Space</kbd>
          </dt>
          <dd>More letters, in Calm</dd>
          <dt>
            <kbd>?</kbd>
          </dt>
          <dd>Read the letters to a screen reader</dd>
          <dt>
            <kbd>Esc</kbd>
          </dt>
          <dd>Pause</dd>
        </dl>
      </div>
    </div>
  );
}
