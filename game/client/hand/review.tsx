import type { VNode } from "preact";
import { leaderOf, roundsOf, totalOf } from "../../players/hand/match.ts";
import { firstAttempts, type Hand } from "../../rules/hand/state.ts";
import { totalPoints } from "../../rules/rules.ts";
import type { RunProps } from "../play/game_view.ts";
import { Button } from "../ui/button.tsx";
import { Panel } from "../ui/panel.tsx";
import { TileText } from "../ui/tile_text.tsx";
import { Value } from "../ui/value.tsx";
import { BestHand } from "./best_hand.tsx";
import { Comparison, HintedMark } from "./comparison.tsx";
import { Ledger } from "./ledger.tsx";
import { sideNames, verdict } from "./seats.ts";

/** The result of a hand, and what to do next. */
export function Review({ run }: RunProps<Hand>): VNode {
  const { hand, practice, deal } = run.state.attempt;
  const { hands, opponent } = run.settings;
  const hasNext = hand + 1 < hands;
  return (
    <Panel
      title={`Hand ${hand + 1} of ${hands}${practice ? ": practice" : ""}`}
      class="hand-review"
      sudden
      actions={run.isLive && (
        <>
          {hasNext && <Button primary icon="play" onClick={() => run.act("next")}>New hand</Button>}
          {opponent !== "friend" && (
            <Button icon="again" onClick={() => run.act("replay")}>Replay this hand</Button>
          )}
          <Button primary={!hasNext} onClick={() => run.act("end")}>End</Button>
        </>
      )}
    >
      <div class="stack centred">
        <p class="hand-dealt" style={{ "--size": deal.size }}>
          <TileText text={deal.letters} />
        </p>
        {opponent === "none" || practice ? <SoloResult run={run} /> : <MatchResult run={run} />}
        {run.isLive && hasNext && run.session.outcome.rankable && (
          <p class="hint">A series that ends before its fifth hand is unranked.</p>
        )}
      </div>
    </Panel>
  );
}

function SoloResult({ run }: RunProps<Hand>): VNode {
  const { hand, deal, words, practice, hinted } = run.state.attempt;
  const { context, outcome } = run.session;
  const points = totalPoints(words);
  const first = firstAttempts(run.state)[hand];
  return (
    <>
      <div class="figures">
        {practice && first && <Value label="First try">{totalPoints(first.words)}</Value>}
        <Value label="Score" class="large">{points}</Value>
        {hand > 0 && <Value label="Total">{outcome.score}</Value>}
      </div>
      <Ledger words={words} handSize={deal.size} ownWords={run.settings.ownWords} />
      {hinted && <HintedMark />}
      <BestHand lexicon={context.lexicon} deal={deal} scores={[{ points }]} />
    </>
  );
}

function MatchResult({ run }: RunProps<Hand>): VNode {
  const { context } = run.session;
  const names = sideNames(run.session, run.isLive);
  const rounds = roundsOf(run.state, context);
  const sides = (rounds.at(-1)?.plays ?? []).map((play, side) => ({
    ...play,
    name: names[side] ?? "",
  }));
  const scores = sides.map(({ name, words }) => ({ name, points: totalPoints(words) }));
  const people = run.settings.opponent === "friend" ? scores : scores.slice(0, 1);
  return (
    <>
      <Comparison sides={sides} ownWords={run.settings.ownWords} />
      <p>
        <b>{verdict(names, leaderOf(scores.map(({ points }) => points)))}.</b>{" "}
        {rounds.length > 1 && `In all: ${totalOf(rounds, 0)} to ${totalOf(rounds, 1)}.`}
      </p>
      <BestHand lexicon={context.lexicon} deal={run.state.attempt.deal} scores={people} />
    </>
  );
}
