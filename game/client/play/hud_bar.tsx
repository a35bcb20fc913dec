import type { ComponentChildren, VNode } from "preact";
import { Button } from "../ui/button.tsx";
import type { RunProps } from "./game_view.ts";
import { GhostScore } from "./ghost_score.tsx";

interface HudBarProps extends RunProps {
  /** The values on the left. */
  readonly start?: ComponentChildren;
  /** The values on the right, before the ghost's score and the pause button. */
  readonly children?: ComponentChildren;
}

/** The row along the top of every game. */
export function HudBar({ run, start, children }: HudBarProps): VNode {
  return (
    <div class="hud-bar">
      <div class="hud-values">{start}</div>
      <div class="hud-values">
        {children}
        <GhostScore run={run} />
      </div>
      {run.isLive && (
        <Button
          icon="pause"
          label="Pause"
          inPlay
          onClick={() => run.setPaused(true)}
        />
      )}
    </div>
  );
}
