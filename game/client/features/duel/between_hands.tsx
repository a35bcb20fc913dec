import type { VNode } from "preact";
import { totalPoints } from "../../../rules/rules.ts";
import { BestHand } from "../../games/hand/best_hand.tsx";
import { Comparison } from "../../games/hand/comparison.tsx";
import { Ledger } from "../../games/hand/ledger.tsx";
import { rich, t } from "../../platform/messages.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Value } from "../../ui/controls/value.tsx";
import { Panel } from "../../ui/panels/panel.tsx";
import { TileText } from "../../ui/words/tile_text.tsx";
import type { DuelProps } from "./connection.ts";
import { EndOffer, RivalProgress } from "./rival.tsx";
import { rivalName } from "./wording.ts";

/** A finished hand. The rival's words, and the best ones, come once both have played it. */
export function BetweenHands(props: DuelProps): VNode {
  const { connection, view: { terms }, rival, run, onLeave } = props;
  const { hand, deal, words } = run.state.attempt;
  const hasNext = hand + 1 < terms.hands;
  const theirs = connection.rounds.value[hand]?.plays[1];
  const name = rivalName(rival);
  return (
    <Panel
      title={t("Hand {number} of {hands}", { number: hand + 1, hands: terms.hands })}
      class="duel-review"
      interrupts
      actions={
        <>
          {hasNext && (
            <Button primary icon="play" onClick={() => run.act("next")}>
              {t("Next hand")}
            </Button>
          )}
          <Button onClick={onLeave}>{t("Leave")}</Button>
        </>
      }
    >
      <div class="stack centred">
        <p class="hand-dealt" style={{ "--size": deal.size }}>
          <TileText text={deal.letters} language={deal.language} />
        </p>
        {theirs ? <Comparison sides={[{ name: t("You"), words }, { name, ...theirs }]} /> : (
          <>
            <div class="figures">
              <Value label={t("Score")} class="large">{totalPoints(words)}</Value>
              {hand > 0 && <Value label={t("Total")}>{run.session.outcome.score}</Value>}
            </div>
            <Ledger words={words} hand={deal} ownWords={[]} />
          </>
        )}
        {theirs && hand > 0 && (
          <p>
            {rich("Your total: {total}", { total: <b>{run.session.outcome.score}</b> })}
          </p>
        )}
        <RivalProgress {...props} />
        {!hasNext && (
          <p class="pending">
            {t(
              "The result comes when you have both finished. If you leave, the link will show it.",
            )}
          </p>
        )}
        <EndOffer {...props} />
        {hasNext && !theirs && (
          <p class="hint">{t("Words stay hidden until you have both played a hand.")}</p>
        )}
        {theirs && (
          <BestHand
            lexicon={run.session.context.lexicon}
            deal={deal}
            played={words}
            scores={[{ points: totalPoints(words) }]}
          />
        )}
      </div>
    </Panel>
  );
}
