import type { ComponentChildren, VNode } from "preact";
import { starScores, starsFor } from "../../../rules/rain/levels.ts";
import {
  countedRounds,
  isLevelPassed,
  type Rain,
  roundScore,
  timesPlayedAgain,
} from "../../../rules/rain/state.ts";
import { bestWord } from "../../../rules/rules.ts";
import { t } from "../../platform/messages.ts";
import type { RunProps } from "../../play/game_view.ts";
import { GhostScore } from "../../play/hud/ghost_score.tsx";
import { useBackdrop } from "../../stage/backdrop.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Icon } from "../../ui/controls/icon.tsx";
import { Value } from "../../ui/controls/value.tsx";
import { Panel } from "../../ui/panels/panel.tsx";
import { BestWord } from "../../ui/words/best_word.tsx";
import { WordChips } from "../../ui/words/word_chips.tsx";
import { HindsightPanel, useHindsight } from "./hindsight.tsx";
import { NearSpellings, type ResultProps } from "./near_spellings.tsx";
import { timeOfNight } from "./scene.ts";

interface RoundResultProps extends ResultProps {
  readonly title: string;
  readonly hasNext?: boolean;
  readonly canReplay?: boolean;
  /** The figures. */
  readonly children: ComponentChildren;
}

/** What a round came to, with its words and its hindsight. */
export function RoundResult(props: RoundResultProps): VNode {
  const { run, refused, title, hasNext, canReplay, children } = props;
  const { words } = run.state.round;
  const hindsight = useHindsight(run);
  return (
    <Panel
      title={title}
      look="dawn"
      class={run.isLive ? "wide with-hindsight" : ""}
      interrupts
      actions={run.isLive && (
        <>
          <Button primary icon="play" onClick={() => run.act("continue")}>
            {hasNext ? t("Next level") : t("Continue")}
          </Button>
          {canReplay && (
            <Button icon="again" onClick={() => run.act("again")}>{t("Play again")}</Button>
          )}
          <Button icon="pause" label={t("Pause")} onClick={() => run.setPaused(true)} />
        </>
      )}
    >
      <div class="rain-result">
        <div class="stack centred">
          <BestWord word={bestWord(words)?.word} language={run.language.code} />
          {children}
        </div>
        {hindsight && <HindsightPanel run={run} misses={hindsight.misses} />}
        <div class="rain-words centred">
          <h2>{t("Your words")}</h2>
          <WordChips label={t("Words formed")} words={words} ownWords={run.settings.ownWords} />
          {words.length === 0 && <p class="hint">{t("No words this time.")}</p>}
          <NearSpellings run={run} refused={refused} />
        </div>
      </div>
    </Panel>
  );
}

/** The result of a level. */
export function Scoreboard({ run, refused }: ResultProps): VNode {
  const { state, state: { round }, session: { outcome, setup } } = run;
  const { level, levels, target } = round.plan;
  const score = roundScore(round);
  const best = roundScore(countedRounds(state).at(-1) ?? round);
  const passed = isLevelPassed(state);
  const isLastRetry = timesPlayedAgain(state) === setup.rules.spec.rankedRetries;
  return (
    <RoundResult
      run={run}
      refused={refused}
      title={passed
        ? t("Level {level} won", { level })
        : t("Level {level} lost: Game Over", { level })}
      hasNext={passed && level < levels}
      canReplay={passed}
    >
      <Stars score={best} target={target} />
      <div class="figures">
        <Value label={t("Target")}>{target}</Value>
        <Value label={t("Score")} class="large">{score}</Value>
        <GhostScore run={run} />
        <Value label={t("Total")}>{outcome.score}</Value>
      </div>
      {best > score && (
        <p>
          {t(
            "{best, plural, one {Your earlier # point still counts.} other {Your earlier # points still count.}}",
            { best },
          )}
        </p>
      )}
      {passed && outcome.rankable && isLastRetry && (
        <p class="hint">{t("Playing a level again once more makes this run unranked.")}</p>
      )}
    </RoundResult>
  );
}

function Stars({ score, target }: { readonly score: number; readonly target: number }): VNode {
  const stars = starsFor(score, target);
  return (
    <div class="rain-stars" role="img" aria-label={t("{stars} of 3 stars", { stars })}>
      {starScores(target).map((needed, index) => (
        <span key={index} class={index < stars ? "earned" : ""}>
          <Icon name="star" />
          {needed}
        </span>
      ))}
    </div>
  );
}

/** The levels of a finished run, side by side. */
export function RunSummary({ run }: RunProps<Rain>): VNode {
  useBackdrop(timeOfNight(run.state));
  return (
    <>
      <ol class="rain-levels" aria-label={t("Levels")}>
        {countedRounds(run.state).map((round) => {
          const stars = starsFor(roundScore(round), round.plan.target);
          return (
            <li key={round.plan.level}>
              <small>{t("Level {level}", { level: round.plan.level })}</small>{" "}
              <b>{roundScore(round)}</b>{" "}
              <span
                role="img"
                aria-label={t("{stars, plural, one {# star} other {# stars}}", { stars })}
              >
                {stars === 0 && <Icon name="cross" />}
                {Array.from({ length: stars }, (_, index) => <Icon key={index} name="star" />)}
              </span>
            </li>
          );
        })}
      </ol>
      <BestWords run={run} />
    </>
  );
}

export function BestWords({ run }: RunProps<Rain>): VNode {
  return (
    <WordChips
      label={t("Best words")}
      words={run.session.outcome.words.toSorted((a, b) => b.points - a.points).slice(0, 6)}
      ownWords={run.settings.ownWords}
    />
  );
}
