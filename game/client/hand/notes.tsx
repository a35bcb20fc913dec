import type { VNode } from "preact";
import { FULL_HAND_BONUS } from "../../rules/hand/score.ts";
import { firstAttempts, type Hand } from "../../rules/hand/state.ts";
import { totalPoints } from "../../rules/rules.ts";
import type { RunProps } from "../play/game_view.ts";
import { useLive } from "../play/hooks.ts";
import { Icon } from "../ui/icon.tsx";
import { sideNames } from "./seats.ts";
import { hintText } from "./wording.ts";

/** What is worth knowing about the hand in play: whose it is, and any hint. */
export function Notes({ run }: RunProps<Hand>): VNode {
  const hint = useLive(run, (state) => state.hint);
  const isUntouched = useLive(run, ({ attempt }) => attempt.words.length === 0 && !attempt.hinted);
  const { hand, seat, practice, deal } = run.state.attempt;
  const first = firstAttempts(run.state)[hand];
  return (
    <div class="hand-notes">
      {run.settings.opponent === "friend" && (
        <p class="whose">
          <bdi>{sideNames(run.session, run.isLive)[seat]}</bdi> to play
        </p>
      )}
      {practice && first && <p>Practice. Your first attempt scored {totalPoints(first.words)}.</p>}
      {isUntouched && !practice && (
        <p>
          {deal.ownWord
            ? `A word of ${deal.ownWord.length} letters from your list is here.`
            : `All ${deal.size} letters in one word earn ${FULL_HAND_BONUS} more.`}
          {run.isLive && run.session.outcome.rankable && (
            <small>A hint makes the series unranked.</small>
          )}
        </p>
      )}
      {hint && (
        <p class="tip" key={hint.step}>
          <Icon name="bulb" /> {hintText(hint)}
        </p>
      )}
    </div>
  );
}
