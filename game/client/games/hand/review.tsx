import type { VNode } from "preact";
import { leaderOf, type Round, roundsOf, totalOf } from "../../../players/hand/match.ts";
import { firstAttempts, type Hand, wordsOf } from "../../../rules/hand/state.ts";
import { bestWord, totalPoints } from "../../../rules/rules.ts";
import { t } from "../../platform/messages.ts";
import type { RunProps } from "../../play/game_view.ts";
import { GhostScore } from "../../play/hud/ghost_score.tsx";
import { Button } from "../../ui/controls/button.tsx";
import { Value } from "../../ui/controls/value.tsx";
import { Panel } from "../../ui/panels/panel.tsx";
import { BestWord } from "../../ui/words/best_word.tsx";
import { Definition } from "../../ui/words/definition.tsx";
import { TileText } from "../../ui/words/tile_text.tsx";
import { BestHand } from "./best_hand.tsx";
import { Comparison } from "./comparison.tsx";
import { Ledger } from "./ledger.tsx";
import { handVerdict, sideNames } from "./seats.ts";
import { Spoiler } from "./spoiler.tsx";
import { HintedMark } from "./word_lines.tsx";

/** The result of a hand, and what to do next. */
export function Review({ run }: RunProps<Hand>): VNode {
  const { hand, practice, deal, words } = run.state.attempt;
  const { hands, opponent, ownWords } = run.settings;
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
            {isMatch
              ? <MatchResult names={names} rounds={rounds} ownWords={ownWords} />
              : <SoloResult run={run} />}
          </div>
          <div>
            <BestHand
              lexicon={run.session.context.lexicon}
              deal={deal}
              played={played}
              scores={scores}
            />
            <MissedOwnWord run={run} />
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

interface MatchProps {
  readonly names: readonly string[];
  readonly rounds: readonly Round[];
  readonly ownWords: readonly string[];
}

function MatchResult({ names, rounds, ownWords }: MatchProps): VNode {
  const plays = rounds.at(-1)?.plays ?? [];
  const sides = plays.map((play, side) => ({ ...play, name: names[side] ?? "" }));
  const winner = leaderOf(plays.map(({ words }) => totalPoints(words)));
  return (
    <>
      <Comparison sides={sides} ownWords={ownWords} />
      <p>
        <b>
          {handVerdict(names, winner)}
        </b>{" "}
        {rounds.length > 1 &&
          t("In all: {first} to {second}.", {
            first: totalOf(rounds, 0),
            second: totalOf(rounds, 1),
          })}
      </p>
    </>
  );
}

/** The list's word that nobody spelled. Like the best words, it waits to be asked for. */
function MissedOwnWord({ run }: RunProps<Hand>): VNode | null {
  const { earlier, attempt } = run.state;
  const word = attempt.deal.ownWord;
  const played = wordsOf([...earlier, attempt].filter(({ hand }) => hand === attempt.hand));
  if (word === null || played.some((other) => other.word === word)) return null;
  return (
    <Spoiler label={t("Show the word from your list")}>
      <p>
        <b class="word">{word}</b> <Definition word={word} />
      </p>
    </Spoiler>
  );
}
