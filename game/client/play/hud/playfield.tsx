import { type ComponentChildren, createContext, type VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { setMusic } from "../../platform/audio/mod.ts";
import { useIsShown } from "../../platform/navigation.ts";
import { showScene } from "../../stage/stage.ts";
import { announce } from "../../ui/announcer.tsx";
import { InLanguage } from "../../ui/words/in_language.tsx";
import type { GameView, RunProps } from "../game_view.ts";
import { useEvents } from "../hooks.ts";
import { passFocusToField } from "./typing.tsx";

interface PlayfieldProps extends RunProps {
  readonly view: GameView;
  /** Takes the place of the view's HUD. */
  readonly children?: ComponentChildren;
}

/** The view that a HUD belongs to, for a part of it that shows a replay of its own run. */
export const ShownView = createContext<GameView | undefined>(undefined);

/** Wires a run to the stage, the speaker, the screen reader and its HUD, for as long as it shows. */
export function Playfield({ view, run, children }: PlayfieldProps): VNode {
  // Pausing hides a live game, so that it gives no time to think. A replay stays in sight.
  const isHidden = () => run.isLive && run.paused.value;
  const isShown = useIsShown();
  useLayoutEffect(() => {
    // Time passes only as the scene is drawn, so a run under another screen stands still.
    if (!isShown) return;
    const scene = view.createScene(run);
    return showScene((painter) => {
      run.catchUp();
      if (!isHidden()) scene(painter);
    });
  }, [run, isShown]);
  useLayoutEffect(() => {
    setMusic(view.music);
    return () => setMusic("piano");
  }, [view]);
  useEvents(run, (event) => {
    if (run.speed <= 2) view.playSound(event);
    const sentence = run.isLive && view.describe(event, run.session.context.lexicon);
    if (sentence) announce(sentence);
  });
  const { game } = run.session.setup.rules;
  return (
    <div
      class={`hud ${game}-hud ${isHidden() ? "paused" : ""} ${run.isLive ? "" : "watched"}`}
      tabIndex={-1}
      onFocus={passFocusToField}
    >
      <InLanguage code={run.language.code}>
        <ShownView.Provider value={view}>{children ?? <view.Hud run={run} />}</ShownView.Provider>
      </InLanguage>
    </div>
  );
}
