import type { ComponentChildren, VNode } from "preact";
import { t } from "../../platform/messages.ts";
import { Button } from "../../ui/controls/button.tsx";
import { difficultyText } from "../../ui/wording.ts";
import type { RunProps } from "../game_view.ts";
import { GhostScore } from "./ghost_score.tsx";

interface HudBarProps extends RunProps {
  /** The values on the left. */
  readonly start?: ComponentChildren;
  /** The values on the right, before the ghost's score and the pause button. */
  readonly children?: ComponentChildren;
}

/** The row along the top of every game. */
export function HudBar({ run, start, children }: HudBarProps): VNode {
  const pause = () => run.setPaused(true);
  return (
    <div class={`hud-bar ${run.ghost ? "racing" : ""}`}>
      <div class="hud-values">{start}</div>
      <p class="hud-difficulty">{difficultyText(run.settings.difficulty)}</p>
      <div class="hud-values">
        {children}
        <GhostScore run={run} />
      </div>
      {run.isLive && <Button icon="pause" label={t("Pause")} inPlay onClick={pause} />}
    </div>
  );
}
