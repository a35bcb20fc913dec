import type { VNode } from "preact";
import { Value } from "../ui/value.tsx";
import { plural } from "../ui/wording.ts";
import type { RunProps } from "./game_view.ts";
import { useLive } from "./hooks.ts";

/** The ghost's score at the player's point of the game, if there is a ghost. */
export function GhostScore({ run }: RunProps): VNode | null {
  const score = useLive(run, () => run.ghost?.score);
  return run.ghost ? <Value class="ghost" label="Ghost">{score ?? "Out"}</Value> : null;
}

/** Who won, at the end of a run against a ghost. */
export function GhostVerdict({ run: { ghost, session } }: RunProps): VNode | null {
  if (!ghost) return null;
  const lead = session.outcome.score - ghost.finalScore;
  const margin = plural(Math.abs(lead), "point");
  const verdict = lead > 0 ? `You win by ${margin}!` : `It wins by ${margin}.`;
  return (
    <p class={`ghost-verdict ${lead > 0 ? "won" : ""}`}>
      The ghost made {ghost.finalScore.toLocaleString("en")}.{" "}
      <b>{lead === 0 ? "A draw!" : verdict}</b>
    </p>
  );
}
