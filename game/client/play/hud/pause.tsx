import { createContext, type VNode } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import { duckMusic } from "../../platform/audio/mod.ts";
import { BACK_BUTTON, useEscape, useKeys } from "../../platform/input/keyboard.ts";
import { t } from "../../platform/messages.ts";
import { goBack, openScreen } from "../../platform/navigation.ts";
import { stageIsUp } from "../../stage/stage.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Panel } from "../../ui/panels/panel.tsx";
import type { GameView, RunProps } from "../game_view.ts";

/** The options are the app's, which passes in the way to them. */
export const OpenOptions = createContext<(inPlay: boolean) => void>(() => {});

interface PauseProps extends RunProps {
  readonly view: GameView;
  /** Left out where a run cannot be begun again. */
  readonly onRestart?: () => void;
  /** Ends the run with the score that it has. Left out where it cannot. */
  readonly onFinish?: () => void;
  readonly onQuit: () => void;
}

/** Pauses the run on Escape, or when the player cannot see it, and shows the pause menu. */
export function Pause(props: PauseProps): VNode | null {
  const { run } = props;
  useLayoutEffect(() => {
    const pauseIfRunning = () =>
      run.session.pace === "running" && !run.sharedClock && run.setPaused(true);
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
  useEscape(run.paused.value ? undefined : () => run.setPaused(true));
  return run.paused.value ? <PauseMenu {...props} /> : null;
}

function PauseMenu({ run, view, onRestart, onFinish, onQuit }: PauseProps): VNode {
  const openOptions = useContext(OpenOptions);
  const resume = () => run.setPaused(!stageIsUp.value);
  useLayoutEffect(() => {
    duckMusic(true);
    return () => duckMusic(false);
  }, []);
  useKeys(({ key, code, repeat }) => {
    if (key !== "Escape" || code === BACK_BUTTON.code) return false;
    if (!repeat) resume();
    return true;
  });
  const openHelp = () =>
    openScreen(
      <Panel title={t("How to play")} class="wide" onBack={goBack}>
        <view.HowToPlay />
      </Panel>,
    );
  return (
    <Panel title={t("Paused")} class="narrow">
      {!stageIsUp.value && (
        <p role="alert">{t("The picture was lost. It should be back in a moment.")}</p>
      )}
      {run.sharedClock && <p class="centred">{t("The round goes on while you are here.")}</p>}
      <div class="stack">
        <Button primary icon="play" onClick={resume}>{t("Continue")}</Button>
        {onRestart && <Button icon="again" onClick={onRestart}>{t("Restart")}</Button>}
        {onFinish && <Button icon="trophy" onClick={onFinish}>{t("Stop and score")}</Button>}
        <Button icon="options" onClick={() => openOptions(true)}>{t("Options")}</Button>
        <Button icon="help" onClick={openHelp}>{t("How to play")}</Button>
        <Button icon="cross" onClick={onQuit}>{t("Quit")}</Button>
      </div>
    </Panel>
  );
}
