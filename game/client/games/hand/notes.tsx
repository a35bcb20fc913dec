import type { VNode } from "preact";
import { roundsOf, totalOf } from "../../../players/hand/match.ts";
import { shortageOf } from "../../../rules/hand/rack.ts";
import { firstAttempts, type Hand, type HandState } from "../../../rules/hand/state.ts";
import { textOf } from "../../../rules/letters.ts";
import { totalPoints } from "../../../rules/rules.ts";
import { rich, t } from "../../platform/messages.ts";
import type { RunProps } from "../../play/game_view.ts";
import { useLive } from "../../play/hooks.ts";
import { Clue } from "../../play/list_words/clue.tsx";
import { Icon } from "../../ui/controls/icon.tsx";
import { hintText, sideNames } from "./wording.ts";

/** What is worth knowing about the hand in play: whose it is, a clue, and any hint. */
export function Notes({ run }: RunProps<Hand>): VNode {
  const hint = useLive(run, (state) => state.hint);
  const isUntouched = useLive(run, ({ attempt }) => attempt.words.length === 0 && !attempt.hinted);
  const clued = useLive(run, wordToSpell);
  const { hand, seat, practice } = run.state.attempt;
  const first = firstAttempts(run.state)[hand];
  return (
    <div class="hand-notes">
      {run.settings.opponent === "friend" && (
        <p class="whose">
          {rich("{name} to play", { name: <bdi>{sideNames(run.session, run.isLive)[seat]}</bdi> })}
        </p>
      )}
      {practice && first && (
        <p>
          {t("Practice. Your first attempt scored {score}.", { score: totalPoints(first.words) })}
        </p>
      )}
      {isUntouched && !practice && <Opening run={run} />}
      {clued && hint?.step !== "word" && (
        <p role="status">
          <span class="unseen">{t("From your list:")}</span> <Clue run={run} word={clued} />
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

/** The word of the player's list that the hand was built around, while the rack can spell it. */
function wordToSpell({ attempt: { deal: { ownWord }, words }, rack }: HandState): string | null {
  const isOpen = ownWord !== null && !shortageOf(textOf(rack), ownWord) &&
    !words.some(({ word }) => word === ownWord);
  return isOpen ? ownWord : null;
}

/** Before the first word: how the match stands, or else what to aim for. */
function Opening({ run }: RunProps<Hand>): VNode | null {
  const { hand, deal } = run.state.attempt;
  if (hand > 0 && run.settings.opponent !== "none") {
    const [first, second] = sideNames(run.session, run.isLive);
    const rounds = roundsOf(run.state, run.session.context);
    return (
      <p>
        <bdi>{first}</bdi> <b>{totalOf(rounds, 0)}</b>, <bdi>{second}</bdi>{" "}
        <b>{totalOf(rounds, 1)}</b>
      </p>
    );
  }
  if (deal.ownWord) return null;
  return (
    <p>
      {t("All {size} letters in one word earn {bonus} more.", {
        size: deal.size,
        bonus: deal.bonus,
      })}
      {run.isLive && run.session.outcome.rankable && (
        <small>{t("A hint makes the series unranked.")}</small>
      )}
    </p>
  );
}
