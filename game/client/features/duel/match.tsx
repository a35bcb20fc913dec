/** A match in play: Hand's own table, with the rival's progress above it. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { DUEL_SEATS } from "../../../formats/saves/duels.ts";
import { textOf } from "../../../rules/letters.ts";
import { totalPoints } from "../../../rules/rules.ts";
import { BestHand } from "../../games/hand/best_hand.tsx";
import { Comparison } from "../../games/hand/comparison.tsx";
import { Ledger } from "../../games/hand/ledger.tsx";
import { Table } from "../../games/hand/table.tsx";
import { HAND_VIEW } from "../../games/hand/view.tsx";
import { rich, t } from "../../platform/messages.ts";
import { Stored } from "../../platform/storage/stored.ts";
import { useLive } from "../../play/hooks.ts";
import { Pause } from "../../play/hud/pause.tsx";
import { Playfield } from "../../play/hud/playfield.tsx";
import { announce } from "../../ui/announcer.tsx";
import { Button } from "../../ui/controls/button.tsx";
import { Value } from "../../ui/controls/value.tsx";
import { troubleText } from "../../ui/meeting/wording.ts";
import { askFirst } from "../../ui/panels/confirm.tsx";
import { Panel } from "../../ui/panels/panel.tsx";
import { TileText } from "../../ui/words/tile_text.tsx";
import type { DuelProps } from "./connection.ts";

/** The offer to end a stalled match is announced this long before it can be taken up. */
const STALL_NOTICE_SECONDS = 60;

export function Match(props: DuelProps): VNode {
  const { run, rival: { name, progress: { finished, score } }, view, onLeave } = props;
  const phase = useLive(run, (state) => state.phase);
  const hand = useLive(run, (state) => state.attempt.hand);
  useLayoutEffect(() => {
    // The hand was dealt before anything listened.
    if (phase === "playing") run.cue({ type: "dealt", hand, letters: textOf(run.state.rack) });
  }, [run]);
  useLayoutEffect(() => {
    if (finished === 0) return;
    announce(t(
      "{name} has finished {finished, plural, one {# hand} other {# hands}}, with {score, plural, one {# point} other {# points}}.",
      { name, finished, score },
    ));
  }, [finished]);

  function quit(): void {
    if (phase === "review" && hand + 1 === view.terms.hands) return onLeave();
    askFirst({
      title: t("Leave the duel?"),
      message: t("You have hands still to play, so your rival would win."),
      yes: t("Leave and forfeit"),
      no: t("Stay"),
    }, onLeave);
  }
  return (
    <>
      <Playfield run={run} view={HAND_VIEW}>
        {phase === "playing"
          ? <Table key={hand} run={run} rival={<RivalProgress {...props} />} />
          : <BetweenHands key={hand} {...props} onLeave={quit} />}
      </Playfield>
      <Pause run={run} view={HAND_VIEW} onQuit={quit} />
    </>
  );
}

/** A finished hand. The rival's words, and the best ones, come once both have played it. */
function BetweenHands(props: DuelProps): VNode {
  const { connection, view: { terms: { hands } }, rival: { name }, run, onLeave } = props;
  const { hand, deal, words } = run.state.attempt;
  const { outcome, context: { lexicon } } = run.session;
  const points = totalPoints(words);
  const hasNext = hand + 1 < hands;
  const theirs = connection.rounds.value[hand]?.plays[1];
  const actions = (
    <>
      {hasNext && (
        <Button primary icon="play" onClick={() => run.act("next")}>{t("Next hand")}</Button>
      )}
      <Button onClick={onLeave}>{t("Leave")}</Button>
    </>
  );
  const title = t("Hand {number} of {hands}", { number: hand + 1, hands });
  return (
    <Panel title={title} interrupts actions={actions}>
      <div class="stack centred">
        <p class="hand-dealt" style={{ "--size": deal.size }}>
          <TileText text={deal.letters} language={deal.language} />
        </p>
        {theirs ? <Comparison sides={[{ name: t("You"), words }, { name, ...theirs }]} /> : (
          <>
            <Value label={t("Score")} class="large">{points}</Value>
            <Ledger words={words} hand={deal} ownWords={[]} />
          </>
        )}
        {hand > 0 && <p>{rich("Your total: {total}", { total: <b>{outcome.score}</b> })}</p>}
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
        {theirs && <BestHand lexicon={lexicon} deal={deal} played={words} scores={[{ points }]} />}
      </div>
    </Panel>
  );
}

/** How far the rival has come: their hand, their tiles face down, and their total. */
function RivalProgress({ connection, view, rival, run }: DuelProps): VNode {
  const { finished, lettersUsed, score } = rival.progress;
  const { hands } = view.terms;
  const { size } = run.state.attempt.deal;
  const used = t("{count, plural, one {# letter} other {# letters}} used", { count: lettersUsed });
  const trouble = connection.poller.state.value === "unreachable" && Stored.of(DUEL_SEATS).isSaved
    ? t("No connection. Your words are saved, and will be sent.")
    : troubleText(connection.poller);
  return (
    <div class="duel-rival" role="group" aria-label={t("Rival")}>
      <div>
        <bdi translate={false}>{rival.name}</bdi>
        <span class="hint">
          {finished === hands
            ? t("Finished")
            : t("Hand {number}/{hands}", { number: finished + 1, hands })}
        </span>
      </div>
      {finished < hands && (
        <span class="duel-tiles" role="img" aria-label={used}>
          {Array.from(
            { length: size },
            (_, at) => <i key={at} class={at < lettersUsed ? "used" : ""} />,
          )}
        </span>
      )}
      <output key={score} aria-label={t("Rival’s total")} aria-live="off">{score}</output>
      <p class="duel-trouble" role="status">
        {trouble ?? (finished === hands && view.you.progress.finished < hands &&
          t("If you make no play for two minutes, they may end the match."))}
      </p>
    </div>
  );
}

/** For a player who has finished, against a rival who does not play. */
function EndOffer({ connection, view }: DuelProps): VNode | null {
  // It counts down from what the server's last answer said.
  const waited = useSignal(0);
  useLayoutEffect(() => {
    waited.value = 0;
    const timer = setInterval(() => waited.value++, 1000);
    return () => clearInterval(timer);
  }, [view]);
  const seconds = (view.endIn ?? Infinity) - waited.value;
  if (seconds > STALL_NOTICE_SECONDS) return null;
  return seconds > 0
    ? (
      <p class="hint">
        {t("If no play comes in {seconds} s, you may end the match.", { seconds })}
      </p>
    )
    : <Button onClick={() => connection.askFor("end")}>{t("End it on these totals")}</Button>;
}
