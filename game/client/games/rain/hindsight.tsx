/** The better words that went by in a level: worked out as it is played, and shown at its end. */
import type { VNode } from "preact";
import { useContext, useEffect, useLayoutEffect, useState } from "preact/hooks";
import { type Hindsight, type Miss, Study } from "../../../players/rain/hindsight/mod.ts";
import type { Rain, Round } from "../../../rules/rain/state.ts";
import { bestWord } from "../../../rules/rules.ts";
import type { Session } from "../../../rules/session.ts";
import { t } from "../../platform/messages.ts";
import { nextTask } from "../../platform/slices.ts";
import type { RunProps } from "../../play/game_view.ts";
import { ShownView } from "../../play/hud/playfield.tsx";
import { records } from "../../play/records/records.ts";
import { tryToShow } from "../../play/replays/replaying.ts";
import type { Run } from "../../play/run.ts";
import { Icon } from "../../ui/controls/icon.tsx";
import { clockText } from "../../ui/wording.ts";
import { TileText } from "../../ui/words/tile_text.tsx";
import { insteadText, missText } from "./events.ts";

interface HindsightProps extends RunProps<Rain> {
  readonly misses: readonly Miss[];
}

/** What the level had to offer. Choosing a word shows the moment when it was in the sky. */
export function HindsightPanel({ run, misses }: HindsightProps): VNode {
  const { round } = run.state;
  // After the frame is drawn, since a thick book takes a while to save.
  useEffect(() => {
    records.emit({ type: "missed", language: run.settings.language, words: [...misses] });
  }, [round]);
  const view = useContext(ShownView);
  const show = (miss: Miss) =>
    tryToShow(async () =>
      view && (await import("./moments.tsx")).openMoments(view, run, misses, miss)
    );
  return (
    <section class="hindsight" aria-label={t("Hindsight")}>
      <h2>{t("Hindsight")}</h2>
      <Timeline run={run} misses={misses} />
      <p class="hint">
        {misses.length > 0
          ? t("Choose a word to see it in the sky.")
          : t("Nothing much better went by. Well caught!")}
      </p>
      <ol aria-label={t("Missed words")}>
        {misses.map((miss, place) => (
          <li key={miss.word} style={{ "--place": place }}>
            <button type="button" aria-label={missText(miss)} onClick={() => show(miss)}>
              <span class="when">{clockText(miss.tick)}</span>
              <span class="what">
                <TileText fitted text={miss.word} language={run.settings.language} />
                <small>{insteadText(miss)}</small>
              </span>
              <b>{miss.points}</b>
              <Icon name="play" />
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** The level from left to right: a bar for each word played, and a star for each one missed. */
function Timeline({ run, misses }: HindsightProps): VNode {
  const { clock: ticks, round: { words } } = run.state;
  const most = Math.max(1, ...[...words, ...misses].map(({ points }) => points));
  const place = (clock: number, points: number) => ({
    "--when": clock / ticks,
    "--worth": points / most,
  });
  const label = t(
    "Timeline: {played, plural, one {# word} other {# words}} played, {missed} missed",
    { played: words.length, missed: misses.length },
  );
  return (
    <div class="timeline" role="img" aria-label={label}>
      {words.map(({ at, points }, index) => (
        <span key={index} class="played" style={place(at, points)} />
      ))}
      {misses.map(({ word, clock, points }) => (
        <span key={word} class="missed" style={place(clock, points)}>
          <Icon name="star" />
        </span>
      ))}
    </div>
  );
}

const studies = new WeakMap<Round, Study>();

function studyOf({ session, state: { round } }: Run<Rain>): Study {
  const study = studies.get(round) ?? new Study(session);
  studies.set(round, study);
  return study;
}

/** Works on the hindsight of a live level, a step on each frame. A race shows none. */
export function useStudy(run: Run<Rain>): void {
  useLayoutEffect(() => {
    if (run.isLive && !run.settings.nonstop) {
      return run.revision.subscribe(() => void studyOf(run).step());
    }
  }, [run]);
}

/** The best word that went by, in the levels whose hindsight this page has worked out. */
export function bestMiss({ state, outcome }: Session<Rain>): string | undefined {
  const misses = state.finished.flatMap((round) => studies.get(round)?.result?.misses ?? []);
  return bestWord(misses.filter((miss) => outcome.words.every(({ word }) => word !== miss.word)))
    ?.word;
}

/** A step takes under a millisecond. */
const STEPS_AT_ONCE = 100;

function stepOn(study: Study): Hindsight | undefined {
  for (let step = 1; step < STEPS_AT_ONCE && !study.step(); step++);
  return study.step();
}

/**
 * The hindsight of the live level that has just ended. It is there at once, unless the run was
 * resumed late in the level and the study has some catching up to do.
 */
export function useHindsight(run: Run<Rain>): Hindsight | undefined {
  const [hindsight, setHindsight] = useState(() => run.isLive ? stepOn(studyOf(run)) : undefined);
  useLayoutEffect(() => {
    if (hindsight || !run.isLive) return;
    const study = studyOf(run);
    let isWanted = true;
    void nextTask().then(async () => {
      while (isWanted && !stepOn(study)) await nextTask();
      setHindsight(study.result);
    });
    return () => void (isWanted = false);
  }, [run]);
  return hindsight;
}
