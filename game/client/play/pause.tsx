import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Options } from "../app/options.tsx";
import { duckMusic } from "../platform/audio/mod.ts";
import { BACK_BUTTON, useKeys } from "../platform/input/keyboard.ts";
import { stageIsUp } from "../stage/stage.ts";
import { Button } from "../ui/button.tsx";
import { Panel } from "../ui/panel.tsx";
import type { GameView, RunProps } from "./game_view.ts";

interface PauseProps extends RunProps {
  readonly view: GameView;
  /** Left out where a run cannot be begun again. */
  readonly onRestart?: () => void;
  readonly onQuit: () => void;
}

/** Pauses the run on Escape, or when the player cannot see it, and shows the pause menu. */
export function Pause(props: PauseProps): VNode | null {
  const { run } = props;
  useLayoutEffect(() => {
    const pauseIfRunning = () => run.session.pace === "running" && run.setPaused(true);
    const pauseIfHidden = () => document.hidden && pauseIfRunning();
    const listening = new AbortController();
    addEventListener("blur", pauseIfRunning, { signal: listening.signal });
    document.addEventListener("visibilitychange", pauseIfHidden, { signal: listening.signal });
    const stopWatchingStage = stageIsUp.subscribe((isUp) => isUp || run.setPaused(true));
    return () => {
      listening.abort();
      stopWatchingStage();
    };
  }, [run]);
  useKeys(({ key, repeat }) => {
    if (key !== "Escape" || run.paused.value) return false;
    if (!repeat) run.setPaused(true);
    return true;
  });
  return run.paused.value ? <PauseMenu {...props} /> : null;
}

function PauseMenu({ run, view, onRestart, onQuit }: PauseProps): VNode {
  const page = useSignal<"menu" | "options" | "help">("menu");
  const toMenu = () => page.value = "menu";
  const resume = () => run.setPaused(!stageIsUp.value);
  useLayoutEffect(() => {
    duckMusic(true);
    return () => duckMusic(false);
  }, []);
  useKeys(({ key, code, repeat }) => {
    if (key !== "Escape") return false;
    if (repeat) return true;
    if (page.value !== "menu") toMenu();
    else if (code === BACK_BUTTON.code) return false;
    else resume();
    return true;
  });
  if (page.value === "options") return <Options onBack={toMenu} inPlay />;
  if (page.value === "help") {
    return (
      <Panel title="How to play" class="wide" onBack={toMenu}>
        <view.HowToPlay />
      </Panel>
    );
  }
  return (
    <Panel title="Paused" class="narrow">
      {!stageIsUp.value && <p role="alert">The picture was lost. It should be back in a moment.</p>}
      <div class="stack">
        <Button primary icon="play" onClick={resume}>Continue</Button>
        {onRestart && <Button icon="again" onClick={onRestart}>Restart</Button>}
        <Button icon="options" onClick={() => page.value = "options"}>Options</Button>
        <Button icon="help" onClick={() => page.value = "help"}>How to play</Button>
        <Button icon="cross" onClick={onQuit}>Quit</Button>
      </div>
    </Panel>
  );
}
