import type { VNode } from "preact";
import { starScores, starsFor } from "../../../rules/rain/levels.ts";
import {
  countedRounds,
  isLevelPassed,
  type Rain,
  roundScore,
  timesPlayedAgain,
} from "../../../rules/rain/state.ts";
import type { RunProps } from "../../play/game_view.ts";
import { GhostScore } from "../../play/ghost_score.tsx";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Panel } from "../../ui/panel.tsx";
import { Value } from "../../ui/value.tsx";
import { WordChips } from "../../ui/word_chips.tsx";
import { plural } from "../../ui/wording.ts";
import { HindsightPanel } from "./hindsight/panel.tsx";
import { hindsightOf } from "./hindsight/study.ts";

/** The result of a level. */
export function Scoreboard({ run }: RunProps<Rain>): VNode {
  const { state, state: { round } } = run;
  const { level, levels, target } = round.plan;
  const score = roundScore(round);
  const best = roundScore(countedRounds(state).at(-1) ?? round);
  const passed = isLevelPassed(state);
  const { outcome } = run.session;
  const { rankedRetries } = run.session.setup.rules.spec;
  const hindsight = run.isLive ? hindsightOf(run) : undefined;
  return (
    <Panel
      title={passed ? `Level ${level} won` : `Level ${level} lost: Game Over`}
      class={hindsight ? "wide with-hindsight" : ""}
      interrupts
      actions={run.isLive && (
        <>
          <Button primary icon="play" onClick={() => run.act("continue")}>
            {passed && level < levels ? "Next level" : "Continue"}
          </Button>
          {passed && <Button icon="again" onClick={() => run.act("again")}>Play again</Button>}
        </>
      )}
    >
      <div class="rain-result">
        <div class="stack centred">
          <Stars score={best} target={target} />
          <div class="figures">
            <Value label="Target">{target}</Value>
            <Value label="Score" class="large">{score}</Value>
            <GhostScore run={run} />
            <Value label="Total">{outcome.score}</Value>
          </div>
          {best > score && <p>Your earlier {plural(best, "point")} still count.</p>}
          {passed && outcome.rankable && timesPlayedAgain(state) === rankedRetries && (
            <p class="hint">Playing a level again once more makes this run unranked.</p>
          )}
        </div>
        {hindsight && <HindsightPanel run={run} hindsight={hindsight} />}
        <div class="rain-words centred">
          <h2>Your words</h2>
          <WordChips label="Words formed" words={round.words} ownWords={run.settings.ownWords} />
          {round.words.length === 0 && <p class="hint">No words this time.</p>}
        </div>
      </div>
    </Panel>
  );
}

function Stars({ score, target }: { readonly score: number; readonly target: number }): VNode {
  const stars = starsFor(score, target);
  return (
    <div class="rain-stars" role="img" aria-label={`${stars} of 3 stars`}>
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
  return (
    <>
      <ol class="rain-levels" aria-label="Levels">
        {countedRounds(run.state).map((round) => {
          const stars = starsFor(roundScore(round), round.plan.target);
          return (
            <li key={round.plan.level}>
              <small>Level {round.plan.level}</small> <b>{roundScore(round)}</b>{" "}
              <span role="img" aria-label={plural(stars, "star")}>
                {stars === 0 && <Icon name="cross" />}
                {Array.from({ length: stars }, (_, index) => <Icon key={index} name="star" />)}
              </span>
            </li>
          );
        })}
      </ol>
      <WordChips
        label="Best words"
        words={run.session.outcome.words.toSorted((a, b) => b.points - a.points).slice(0, 6)}
        ownWords={run.settings.ownWords}
      />
    </>
  );
}
