import type { VNode } from "preact";
import { hasFlooded, waterPercent } from "../../../../rules/rain/flood.ts";
import { BATCH_TICKS } from "../../../../rules/rain/spec.ts";
import { type Rain, type RainState, roundScore } from "../../../../rules/rain/state.ts";
import { TICKS_PER_SECOND } from "../../../../rules/rules.ts";
import { t } from "../../../platform/messages.ts";
import type { RunProps } from "../../../play/game_view.ts";
import { useLive } from "../../../play/hooks.ts";
import { GhostScore } from "../../../play/hud/ghost_score.tsx";
import { HudBar } from "../../../play/hud/hud_bar.tsx";
import { overcast, useBackdrop } from "../../../stage/backdrop.ts";
import { Value } from "../../../ui/controls/value.tsx";
import { clockText } from "../../../ui/wording.ts";
import { RoundHud } from "../hud.tsx";
import type { ResultProps } from "../near_spellings.tsx";
import { BestWords, RoundResult } from "../scoreboard.tsx";

export const STORM_LIGHT = overcast(
  "05080f 111a28 24323f 4d626c 24323c 1a2730 121c24 080e14 0f222c 5c6f7d c8d8e2",
);

const HURRY_PERCENT = 75;

export function StormHud({ run }: RunProps<Rain>): VNode {
  useBackdrop(STORM_LIGHT);
  const goal = t("Keep the river under the line");
  return <RoundHud run={run} Figures={Figures} Result={Result} title={t("Storm")} goal={goal} />;
}

function Figures({ run }: RunProps<Rain>): VNode {
  const percent = useLive(run, ({ flood }) => flood ? waterPercent(flood) : 0);
  const multiplier = useLive(run, ({ flood }) => flood?.multiplier ?? 1);
  const score = useLive(run, ({ round }) => roundScore(round));
  return (
    <HudBar
      run={run}
      start={
        <>
          <Lasted run={run} class="spare" />
          <Value label={t("Water")} class={percent >= HURRY_PERCENT ? "hurry" : ""}>
            {percent}%
          </Value>
        </>
      }
    >
      <Value label={t("Score")}>{score}</Value>
      <div key={multiplier} class={`rain-target storm-boost ${multiplier > 1 ? "raised" : ""}`}>
        <Value label={t("Boost")}>×{multiplier}</Value>
        <span class="rain-meter" style={{ "--share": useLive(run, boostLeft) }} />
      </div>
    </HudBar>
  );
}

/** How much of the multiplier's time is left, in twentieths. */
function boostLeft({ flood, clock }: RainState): number {
  if (!flood || flood.multiplier === 1) return 0;
  const share = (clock - flood.lastWordAt) / (flood.tuning.silenceSeconds * TICKS_PER_SECOND);
  return Math.ceil(20 * (1 - share)) / 20;
}

function Lasted({ run, ...props }: RunProps<Rain> & { readonly class?: string }): VNode {
  const { calm } = run.settings;
  const lasted = useLive(
    run,
    ({ clock }) => calm ? clock / BATCH_TICKS : clockText(Math.max(0, clock)),
  );
  return <Value label={calm ? t("Moves") : t("Time")} {...props}>{lasted}</Value>;
}

function Result({ run, refused }: ResultProps): VNode {
  return (
    <RoundResult
      run={run}
      refused={refused}
      title={hasFlooded(run.state) ? t("The river reached the line") : t("You rode out the storm")}
    >
      <div class="figures">
        <Lasted run={run} />
        <Value label={t("Score")} class="large">{run.session.outcome.score}</Value>
        <GhostScore run={run} />
      </div>
    </RoundResult>
  );
}

/** For the closing screen. */
export function StormSummary({ run }: RunProps<Rain>): VNode {
  const { words } = run.state.round;
  useBackdrop(STORM_LIGHT);
  return (
    <>
      <div class="figures">
        <Lasted run={run} />
        <Value label={t("Words")}>{words.length}</Value>
        <Value label={t("Longest")}>{Math.max(0, ...words.map(({ word }) => word.length))}</Value>
      </div>
      <BestWords run={run} />
    </>
  );
}
