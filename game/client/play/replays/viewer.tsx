import type { ComponentChildren, VNode } from "preact";
import type { GameView } from "../game_view.ts";
import { Playfield } from "../hud/playfield.tsx";
import type { Reel } from "./reel.ts";
import { Transport } from "./transport.tsx";

interface ViewerProps {
  readonly title: string;
  readonly reel: Reel;
  readonly view: GameView;
  readonly onClose: () => void;
  /** Buttons to go with the controls. */
  readonly actions?: ComponentChildren;
  /** Shown between the game and the controls. */
  readonly children?: ComponentChildren;
}

/** A replay of any game, drawn by the game's own view. */
export function Viewer({ title, reel, view, onClose, actions, children }: ViewerProps): VNode {
  return (
    <section
      class={`viewer ${reel.isPlaying ? "" : "still"} ${children ? "captioned" : ""}`}
      onFocusIn={keepFocus}
    >
      <h1 class="unseen">{title}</h1>
      <div class="viewer-game">
        <Playfield view={view} run={reel.run.value} />
      </div>
      {children}
      <Transport reel={reel} onClose={onClose}>{actions}</Transport>
    </section>
  );
}

/** A game's panels take the focus as they open. In a replay it stays with the controls. */
function keepFocus({ target, relatedTarget }: FocusEvent): void {
  const isPanel = target instanceof Element && target.matches(".panel");
  if (isPanel && relatedTarget instanceof HTMLElement) relatedTarget.focus();
}
