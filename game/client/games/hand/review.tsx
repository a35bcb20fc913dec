/** The panels between one hand and the next. */
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { leaderOf, type Round, roundsOf, totalOf } from "../../../players/hand/match.ts";
import { firstAttempts, type Hand, wordsOf } from "../../../rules/hand/state.ts";
import { bestWord, totalPoints } from "../../../rules/rules.ts";
import { rich, t } from "../../platform/messages.ts";
import type { RunProps } from "../../play/game_view.ts";
import { GhostScore } from "../../play/hud/ghost_score.tsx";
import { clearAnnouncements } from "../../ui/announcer.tsx";
import { Button } from "../../ui/controls/button.tsx";
import { Value } from "../../ui/controls/value.tsx";
import { Panel } from "../../ui/panels/panel.tsx";
import { BestWord } from "../../ui/words/best_word.tsx";
import { Definition } from "../../ui/words/definition.tsx";
import { TileText } from "../../ui/words/tile_text.tsx";
import { BestHand, Spoiler } from "./best_hand.tsx";
import { Comparison } from "./comparison.tsx";
import { HintedMark, Ledger } from "./ledger.tsx";
import { handVerdict, sideNames } from "./wording.ts";

/** The result of a hand, and what to do next. */
export function Review({ run }: RunProps<Hand>): VNode {
  const { hand, practice, deal, words } = run.state.attempt;
  const { hands, opponent } = run.settings;
  const { lexicon } = run.session.context;
  const names = sideNames(run.session, run.isLive);
  const rounds = roundsOf(run.state, run.session.context);
  const isMatch = opponent !== "none" && !practice;
  const scores = opponent === "friend"
    ? names.map((name, side) => ({ name, points: totalOf(rounds.slice(-1), side) }))
    : [{ name: isMatch ? names[0] : undefined, points: totalPoints(words) }];
  const played = wordsOf(
    [...run.state.earlier, run.state.attempt].filter((one) => one.hand === hand),
  );
  const best = opponent === "friend" ? undefined : bestWord(words)?.word;
  const hasNext = hand + 1 < hands;
  return (
    <Panel
      title={practice
        ? t("Hand {number} of {hands}: practice", { number: hand + 1, hands })
        : t("Hand {number} of {hands}", { number: hand + 1, hands })}
      look="dawn"
      class="hand-review"
      interrupts
      actions={run.isLive && (
        <>
          {hasNext && (
            <Button primary icon="play" onClick={() => run.act("next")}>{t("New hand")}</Button>
          )}
          {opponent !== "friend" && (
            <Button icon="again" onClick={() => run.act("replay")}>{t("Replay this hand")}</Button>
          )}
          <Button primary={!hasNext} onClick={() => run.act("end")}>{t("End")}</Button>
        </>
      )}
    >
      <div class="stack centred">
        {best
          ? <BestWord word={best} language={deal.language} from={deal.letters} />
          : (
            <p class="hand-dealt" style={{ "--size": deal.size }}>
              <TileText text={deal.letters} language={deal.language} />
            </p>
          )}
        <div class="stack hand-result">
          <div class="stack">
            {isMatch ? <MatchResult run={run} rounds={rounds} /> : <SoloResult run={run} />}
          </div>
          <div>
            <BestHand lexicon={lexicon} deal={deal} played={played} scores={scores} />
            {deal.ownWord && played.every(({ word }) => word !== deal.ownWord) && (
              <Spoiler label={t("Show the word from your list")}>
                <p>
                  <b class="word">{deal.ownWord}</b> <Definition word={deal.ownWord} />
                </p>
              </Spoiler>
            )}
          </div>
        </div>
        {/* A daily asks instead, if End is pressed. */}
        {run.isLive && hasNext && run.session.outcome.rankable && !run.holdsBack && (
          <p class="hint">{t("A series that ends before its fifth hand is unranked.")}</p>
        )}
      </div>
    </Panel>
  );
}

function SoloResult({ run }: RunProps<Hand>): VNode {
  const { hand, deal, words, practice, hinted } = run.state.attempt;
  const first = firstAttempts(run.state)[hand];
  return (
    <>
      <div class="figures">
        {practice && first && <Value label={t("First try")}>{totalPoints(first.words)}</Value>}
        <Value label={t("Score")} class="large">{totalPoints(words)}</Value>
        <GhostScore run={run} />
        {hand > 0 && <Value label={t("Total")}>{run.session.outcome.score}</Value>}
      </div>
      <Ledger words={words} hand={deal} ownWords={run.settings.ownWords} />
      {hinted && <HintedMark />}
    </>
  );
}

function MatchResult({ run, rounds }: RunProps<Hand> & { readonly rounds: Round[] }): VNode {
  const names = sideNames(run.session, run.isLive);
  const plays = rounds.at(-1)?.plays ?? [];
  const sides = plays.map((play, side) => ({ ...play, name: names[side] ?? "" }));
  const winner = leaderOf(plays.map(({ words }) => totalPoints(words)));
  return (
    <>
      <Comparison sides={sides} ownWords={run.settings.ownWords} />
      <p>
        <b>{handVerdict(names, winner)}</b> {rounds.length > 1 &&
          t("In all: {first} to {second}.", {
            first: totalOf(rounds, 0),
            second: totalOf(rounds, 1),
          })}
      </p>
    </>
  );
}

/** Between two players' turns. It shows neither the tiles nor anyone's words. */
export function HandOver({ run }: RunProps<Hand>): VNode {
  const { hand, seat, deal } = run.state.attempt;
  const names = sideNames(run.session, run.isLive);
  const other = <bdi>{names[1 - seat]}</bdi>;
  // Or a screen reader could still read the first player's last word.
  useLayoutEffect(clearAnnouncements, []);
  return (
    <Panel
      title={t("{name}’s turn", { name: names[seat] ?? "" })}
      interrupts={seat === 1}
      actions={run.isLive && (
        <Button primary icon="play" onClick={() => run.act("ready")}>{t("Ready")}</Button>
      )}
    >
      <div class="stack centred">
        <h2>{t("Hand {number} of {hands}", { number: hand + 1, hands: run.settings.hands })}</h2>
        <p class="hand-face-down" aria-hidden="true">
          {[...deal.letters].map((_, index) => <span key={index} class="tile" />)}
        </p>
        <p>
          {seat === 0
            ? rich("{other}, look away: you will get the same letters.", { other })
            : rich("{other} has finished. Those words stay hidden until you have played.", {
              other,
            })}
        </p>
      </div>
    </Panel>
  );
}
