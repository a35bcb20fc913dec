import { useLayoutEffect, useState } from "preact/hooks";
import { type Hindsight, Study } from "../../../players/rain/hindsight/mod.ts";
import type { Rain, Round } from "../../../rules/rain/state.ts";
import { bestWord } from "../../../rules/rules.ts";
import type { Session } from "../../../rules/session.ts";
import { nextTask } from "../../platform/slices.ts";
import type { Run } from "../../play/run.ts";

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
