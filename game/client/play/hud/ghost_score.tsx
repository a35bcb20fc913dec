import type { VNode } from "preact";
import { t } from "../../platform/messages.ts";
import { Value } from "../../ui/controls/value.tsx";
import { pointsText } from "../../ui/wording.ts";
import type { RunProps } from "../game_view.ts";
import { useLive } from "../hooks.ts";

/** The ghost's score at the player's point of the game, if there is a ghost. */
export function GhostScore({ run }: RunProps): VNode | null {
  const score = useLive(run, () => run.ghost?.score);
  return run.ghost
    ? <Value class="ghost" label={t("Ghost")}>{score ?? t("Out ##the ghost has lost")}</Value>
    : null;
}

/** Who won, at the end of a run against a ghost. */
export function GhostVerdict({ run: { ghost, session } }: RunProps): VNode | null {
  if (!ghost) return null;
  const lead = session.outcome.score - ghost.finalScore;
  const margin = pointsText(Math.abs(lead));
  const verdict = lead > 0
    ? t("You win by {margin}!", { margin })
    : t("It wins by {margin}.", { margin });
  return (
    <p class={`ghost-verdict ${lead > 0 ? "won" : ""}`}>
      {t("The ghost made {score, number}.", { score: ghost.finalScore })}{" "}
      <b>{lead === 0 ? t("A draw!") : verdict}</b>
    </p>
  );
}
